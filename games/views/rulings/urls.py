from django.urls import path

from games.views.rulings import views

app_name = "rulings"
urlpatterns = [
    path("classes/<int:classroom_id>/waiting/", views.waiting, name="waiting"),
    path("tries/<int:attempt_id>/rule/", views.rule_on, name="rule"),
    path("rulings/<int:ruling_id>/undo/", views.undo_ruling, name="undo"),
    path("play/<int:session_id>/appeal/", views.appeal_word, name="appeal"),
]
