"""What holds for every page."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils import translation

Handler = Callable[[HttpRequest], HttpResponseBase]


def page_policy(get_response: Handler) -> Handler:
    """Allow only this site's own files, and keep pages out of a shared Chromebook's cache."""
    policy = "; ".join(
        [
            "default-src 'self'",
            "img-src 'self' data:",
            "object-src 'none'",
            "base-uri 'none'",
            "frame-ancestors 'none'",
            " ".join(["form-action 'self'", *settings.FORM_ACTION_ORIGINS]),
        ]
    )

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response.setdefault("Content-Security-Policy", policy)
        response.setdefault("Cache-Control", "no-store")
        return response

    return middleware


def default_language(get_response: Handler) -> Handler:
    """Stop one child's language from staying on the thread for the next request."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        try:
            return get_response(request)
        finally:
            translation.deactivate()

    return middleware
