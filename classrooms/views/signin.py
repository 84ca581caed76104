from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from classrooms.signin import sign_out
from classrooms.web import leave_for, next_path


@require_POST
def not_me(request: HttpRequest) -> HttpResponse:
    sign_out(request)
    return leave_for(request, next_path(request) or "/join/")
