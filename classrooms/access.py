"""The only way from a teacher to a class or a child. An administrator has no shortcut."""

from collections.abc import Callable
from datetime import datetime
from functools import wraps
from typing import Any

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from classrooms.models import Classroom, Enrolment, Membership, Student, Teacher
from classrooms.models.students import StudentQuerySet
from classrooms.web import signed_in_teacher

User = AbstractBaseUser | AnonymousUser
View = Callable[..., HttpResponse]


def playable_classrooms(user: User, *, now: datetime | None = None) -> QuerySet[Classroom]:
    """Where she may run a game: as owner, co-teacher or unexpired substitute."""
    unexpired = Q(expires_at__isnull=True) | Q(expires_at__gt=now or timezone.now())
    return _classrooms(_memberships(user).filter(unexpired)).filter(archived_at__isnull=True)


def reportable_classrooms(user: User) -> QuerySet[Classroom]:
    """Whose records she may read: as owner or co-teacher, archived classes too."""
    return _classrooms(_memberships(user).exclude(role=Membership.Role.SUBSTITUTE))


def editable_classrooms(user: User) -> QuerySet[Classroom]:
    """Whose class list and settings she may change."""
    return reportable_classrooms(user).filter(archived_at__isnull=True)


def owned_classrooms(user: User) -> QuerySet[Classroom]:
    return _classrooms(_memberships(user).filter(role=Membership.Role.OWNER))


def reportable_students(user: User) -> StudentQuerySet:
    """Children now in one of her classes, and those in no class whose last one was hers."""
    classrooms = reportable_classrooms(user)
    last = Enrolment.objects.filter(student=OuterRef("student")).order_by(
        F("left_on").desc(), F("removed_at").desc(nulls_last=True), "-pk"
    )
    still_enrolled = Enrolment.objects.current().filter(student=OuterRef("student"))
    hers = Enrolment.objects.filter(classroom__in=classrooms).filter(
        Q(left_on__isnull=True) | (~Exists(still_enrolled) & Q(pk=Subquery(last.values("pk")[:1])))
    )
    return Student.objects.filter(pk__in=hers.values("student"))


def editable_students(user: User) -> StudentQuerySet:
    """Children whom she teaches now, and so whose name, sign-in and supports she may change."""
    hers = Enrolment.objects.current().filter(classroom__in=editable_classrooms(user))
    return Student.objects.filter(pk__in=hers.values("student"))


def teacher_required(view: View) -> View:
    """For pages that belong to no one class, which a substitute has no business on."""
    return _only(view, lambda teacher: not teacher.is_substitute)


def administrator_required(view: View) -> View:
    return _only(view, lambda teacher: teacher.is_administrator)


def _only(view: View, allowed: Callable[[Teacher], bool]) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, /, *args: Any, **kwargs: Any) -> HttpResponse:
        if not allowed(signed_in_teacher(request)):
            raise PermissionDenied
        return view(request, *args, **kwargs)

    return login_required(guarded)


def _memberships(user: User) -> QuerySet[Membership]:
    if isinstance(user, Teacher) and user.is_active:
        return Membership.objects.filter(teacher=user)
    return Membership.objects.none()


def _classrooms(memberships: QuerySet[Membership]) -> QuerySet[Classroom]:
    return Classroom.objects.filter(pk__in=memberships.values("classroom")).order_by("name", "pk")
