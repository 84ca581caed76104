"""What pages need to know of Google and other providers. With no keys, none makes a query."""

from typing import Any

from django import template
from django.utils import timezone

from classrooms.google import admission, links, providers
from classrooms.models import AccessRequest, Classroom, CourseLink, GoogleConnection, Teacher

register = template.Library()
register.simple_tag(providers.google_is_on)


@register.simple_tag
def sign_in_providers() -> list[providers.Provider]:
    return list(providers.switched_on().values())


@register.simple_tag
def linked_providers(teacher: Teacher) -> list[providers.Provider]:
    return [each for each in sign_in_providers() if admission.is_linked(teacher, each)]


@register.simple_tag
def access_requests() -> list[AccessRequest]:
    waiting = AccessRequest.objects.open_at(timezone.now()).order_by("asked_at")
    return list(waiting) if sign_in_providers() else []


@register.simple_tag
def google_connection(teacher: Teacher) -> GoogleConnection | None:
    hers = GoogleConnection.objects.filter(teacher=teacher)
    return hers.first() if providers.google_is_on() else None


@register.inclusion_tag("google/_child_button.html")
def google_for_children(classroom: Classroom | None, next_path: str = "") -> dict[str, Any]:
    """A rail button, for a class that came from Classroom."""
    is_offered = bool(classroom and links.children_may_use_google(classroom))
    return {"classroom": classroom if is_offered else None, "next": next_path}


@register.inclusion_tag("google/_class_panel.html", takes_context=True)
def google_class_panel(context: template.Context, classroom: Classroom) -> dict[str, Any]:
    if not providers.google_is_on():
        return {}
    link = CourseLink.objects.filter(classroom=classroom).first()
    if link is None:
        return {}
    # Imported here so that a site with no keys never loads the cipher.
    from classrooms.google.status import problem_of

    return {"link": link, "problem": problem_of(link, context["request"].user)}
