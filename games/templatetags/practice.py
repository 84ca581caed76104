"""Parts of homework that stand on other pages."""

from typing import Any

from django import template

from classrooms.models import Student
from classrooms.names import display_names
from games.models import GameSession
from games.models.practice import Homework
from games.practice.assigning import absent_from
from games.practice.links import classroom_share_link

register = template.Library()


@register.inclusion_tag("practice/_share.html")
def share_to_classroom(link: str, title: str) -> dict[str, str]:
    return {"share_link": classroom_share_link(link, title)}


@register.inclusion_tag("practice/_make_up.html")
def make_up_panel(session: GameSession) -> dict[str, Any]:
    """For a class game's report: who missed it, and a button that lets them play it alone."""
    is_past = (
        session.purpose == GameSession.Purpose.CLASS and session.started_at and session.ended_at
    )
    if not is_past or session.classroom.archived_at:
        return {}
    homework = Homework.objects.filter(make_up_for=session).first()
    offered = set(homework.tasks.values_list("student", flat=True)) if homework else set()
    names = display_names(Student.objects.enrolled_in(session.classroom_id))
    absent = [(each.pk, names[each.pk]) for each in absent_from(session) if each.pk not in offered]
    return {"session": session, "homework": homework, "absent": absent}
