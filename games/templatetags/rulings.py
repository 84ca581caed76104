"""Rulings, for other pages to show."""

from typing import Any

from django import template

from classrooms.models import Classroom
from games.models import Attempt, GameSession
from games.rulings.deciding import can_stand_as, in_force
from games.rulings.queue import count_waiting, session_queue

register = template.Library()


@register.inclusion_tag("rulings/_queue.html", takes_context=True)
def ruling_queue(context: template.Context, session: GameSession) -> dict[str, Any]:
    """On a live screen its buttons post by htmx. On any other page they are plain forms."""
    request = context["request"]
    return {
        "queue": session_queue(session, request.user),
        "is_live": "watch" in context,
        "may_last": not request.user.is_substitute,
        "scope": "game",
        "next": request.path,
    }


@register.inclusion_tag("rulings/_buttons.html", takes_context=True)
def ruling_buttons(context: template.Context, attempt: Attempt) -> dict[str, Any]:
    request = context["request"]
    ruling = in_force(attempt) if attempt.ruling else None
    is_hers = ruling is not None and ruling.teacher_id == request.user.pk
    is_open = attempt.ruling != Attempt.Standing.STRUCK
    return {
        "attempt": attempt,
        "can_accept": is_open and can_stand_as(attempt, Attempt.Standing.ACCEPTED),
        "can_decline": not attempt.ruling and can_stand_as(attempt, Attempt.Standing.DECLINED),
        "can_strike": is_open,
        "to_undo": ruling if is_hers or not request.user.is_substitute else None,
        "next": request.path,
    }


@register.inclusion_tag("rulings/_notice.html", takes_context=True)
def waiting_words(context: template.Context, classroom: Classroom) -> dict[str, Any]:
    is_substitute = context["request"].user.is_substitute
    return {"classroom": classroom, "count": 0 if is_substitute else count_waiting(classroom)}
