"""Routes for playing and for reports."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
