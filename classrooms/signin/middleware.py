from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase

from classrooms.signin.cookies import write_cookies


class ChildCookieMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        write_cookies(request, response)
        return response
