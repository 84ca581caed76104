from collections.abc import Callable
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import path
from django.utils.module_loading import import_string

from classrooms.access import View
from classrooms.google.providers import google_is_on, switched_on


def _when(is_on: Callable[[], object], name: str) -> View:
    """With no keys the page does not exist, and the libraries behind it are never loaded."""

    def view(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if not is_on():
            raise Http404
        real: View = import_string(f"classrooms.google.views.{name}")
        return real(request, **arguments)

    return view


_ANY, _GOOGLE = switched_on, google_is_on
_ACCOUNT, _REQUEST = "accounts/<slug:slug>", "administration/requests/<int:request_id>"
_CLASS = "classes/<int:classroom_id>/google"

app_name = "google"
urlpatterns = [
    path(f"{_ACCOUNT}/login/", _when(_ANY, "teachers.start"), name="start"),
    path(f"{_ACCOUNT}/login/callback/", _when(_ANY, "callback.callback"), name="callback"),
    path(f"{_ACCOUNT}/unlink/", _when(_ANY, "teachers.unlink"), name="unlink-account"),
    path("accounts/ask/", _when(_ANY, "teachers.ask"), name="ask"),
    path(f"{_REQUEST}/approve/", _when(_ANY, "teachers.approve"), name="approve"),
    path(f"{_REQUEST}/decline/", _when(_ANY, "teachers.decline"), name="decline"),
    path("signin/class/<slug:token>/google/", _when(_GOOGLE, "children.start"), name="child"),
    path("google/connect/", _when(_GOOGLE, "connection.connect"), name="connect"),
    path("google/disconnect/", _when(_GOOGLE, "connection.disconnect"), name="disconnect"),
    path("classes/google/", _when(_GOOGLE, "courses.choose"), name="courses"),
    path(f"{_CLASS}/", _when(_GOOGLE, "courses.choose"), name="courses-into"),
    path(f"{_CLASS}/sync/", _when(_GOOGLE, "courses.sync"), name="sync"),
    path(f"{_CLASS}/unlink/", _when(_GOOGLE, "courses.unlink"), name="unlink-class"),
]
