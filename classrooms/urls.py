from django.contrib.auth import views as auth_views
from django.urls import include, path

from classrooms.views import signin

urlpatterns = [
    path("accounts/login/", auth_views.LoginView.as_view(), name="login"),
    path("accounts/logout/", auth_views.LogoutView.as_view(), name="logout"),
    path("signin/", include(([path("out/", signin.not_me, name="out")], "signin"))),
]
