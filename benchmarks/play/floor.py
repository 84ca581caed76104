"""The least that a Django request can do. Only the benchmark's own settings serve it."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from django.core.handlers.wsgi import WSGIHandler
from django.db import models
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template import engines
from django.test import override_settings
from django.urls import path

from config import wsgi

PATH = "/floor/"
# What `django-admin startproject` writes.
STOCK_MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
LINE = engines["django"].from_string("<p>{{ word }}</p>")


class FloorRow(models.Model):
    sender = models.IntegerField()
    word = models.CharField(max_length=40)

    class Meta:
        app_label = "benchmark"

    def __str__(self) -> str:
        return self.word


def floor(request: HttpRequest) -> HttpResponse:
    row = FloorRow(sender=request.session["_auth_user_id"], word=request.POST["word"])
    row.save()
    return HttpResponse(LINE.render({"word": row.word}))


urlpatterns = [path(PATH.lstrip("/"), floor)]


class FloorHandler(WSGIHandler):
    def get_response(self, request: HttpRequest) -> HttpResponseBase:
        vars(request)["urlconf"] = __name__
        return super().get_response(request)


with override_settings(MIDDLEWARE=STOCK_MIDDLEWARE):
    _bare = FloorHandler()


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    handler = _bare if environ["PATH_INFO"] == PATH else wsgi.application
    return handler(environ, start_response)
