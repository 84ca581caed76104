from django.urls import path

from games.views.cards import cards, words

app_name = "cards"
urlpatterns = [
    path("cards/", cards.index, name="index"),
    path("cards/new/", cards.new, name="new"),
    path("cards/words/", words.words, name="words"),
    path("cards/words/forget/", words.forget, name="forget"),
    path("cards/<slug:card_id>/", cards.card, name="card"),
    path("cards/<slug:card_id>/change/", cards.change, name="change"),
]
