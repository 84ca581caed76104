"""The site's routes."""

from django.urls import include, path

from config.health import healthz

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("", include("classrooms.urls")),
    path("", include("classrooms.google.urls")),
    path("", include("games.urls")),
]
