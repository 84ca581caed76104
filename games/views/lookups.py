"""Who may open which game. Another teacher's game looks exactly like a missing one."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from classrooms.access import playable_classrooms
from classrooms.signin import claimed_child, device_id, send_to_sign_in, use_screen_language
from classrooms.web import leave_for
from games.models import GameSession, Seat

View = Callable[..., HttpResponse]


def running_teacher_required(view: View) -> View:
    """Calls `view(request, session, ...)` for an adult who may run the class's games."""

    @wraps(view)
    def guarded(request: HttpRequest, session_id: int, **kwargs: Any) -> HttpResponse:
        if not request.user.is_authenticated:
            back = reverse("games:live", args=[session_id])
            return leave_for(request, f"{reverse('login')}?next={back}")
        sessions = GameSession.objects.in_class().select_related("classroom")
        mine = sessions.filter(classroom__in=playable_classrooms(request.user))
        return view(request, get_object_or_404(mine, pk=session_id), **kwargs)

    return guarded


def seated_child_required(view: View) -> View:
    """Calls `view(request, seat)` for the child who holds a seat, or a teacher trying a game."""

    @wraps(view)
    def guarded(request: HttpRequest, session_id: int) -> HttpResponse:
        seat = _own_seat(request, session_id) or _trial_seat(request, session_id)
        if seat is None:
            return leave_for(request, reverse("join"))
        if not may_sit_in(request, seat):
            if seat.session.purpose == GameSession.Purpose.CLASS:
                return leave_for(request, join_path(seat.session))
            return send_to_sign_in(request, seat.session.classroom)
        if seat.match is not None:
            seat.match.session = seat.session
        if seat.student is not None:
            use_screen_language(seat.student)
        return view(request, seat)

    return guarded


def may_sit_in(request: HttpRequest, seat: Seat) -> bool:
    if seat.student is None:
        return seat.kind == Seat.Kind.TRIAL
    child = claimed_child(request)
    if child is None or child.epoch != seat.student.sign_in_epoch or seat.student.removed_at:
        return False
    in_class = seat.session.purpose == GameSession.Purpose.CLASS
    return child.proved or (in_class and seat.device == device_id(request))


def join_path(session: GameSession) -> str:
    return reverse("join-game", args=[session.code]) if session.code else reverse("join")


def _own_seat(request: HttpRequest, session_id: int) -> Seat | None:
    child = claimed_child(request)
    if child is None:
        return None
    seats = Seat.objects.filter(session=session_id, student=child.student_id, is_retired=False)
    return next(iter(seats.select_related("session", "match", "student")), None)


def _trial_seat(request: HttpRequest, session_id: int) -> Seat | None:
    if not request.user.is_authenticated:
        return None
    hers = playable_classrooms(request.user)
    seats = Seat.objects.filter(session=session_id, kind=Seat.Kind.TRIAL)
    return seats.filter(session__classroom__in=hers).select_related("session", "match").first()
