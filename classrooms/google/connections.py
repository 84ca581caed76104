"""Keeping a teacher's refresh token, encrypted. An access token is never stored."""

from base64 import urlsafe_b64encode
from datetime import datetime

from cryptography.fernet import Fernet, InvalidToken
from django.db import transaction
from django.utils.crypto import salted_hmac

from classrooms import audit
from classrooms.google.problems import Problem
from classrooms.models import CourseLink, GoogleConnection, Teacher

SCOPES = [
    "https://www.googleapis.com/auth/classroom.courses.readonly",
    "https://www.googleapis.com/auth/classroom.rosters.readonly",
]


def seal(token: str) -> str:
    return _cipher().encrypt(token.encode()).decode()


def token_of(connection: GoogleConnection) -> str:
    """Blank if Google has refused it, or the site's secret key has changed."""
    try:
        return _cipher().decrypt(connection.sealed_token).decode()
    except InvalidToken:
        return ""


def _cipher() -> Fernet:
    key = salted_hmac("classrooms.google.tokens", "key", algorithm="sha256").digest()
    return Fernet(urlsafe_b64encode(key))


def connection_of(teacher: Teacher) -> GoogleConnection | None:
    return GoogleConnection.objects.filter(teacher=teacher).first()


def problem_with(connection: GoogleConnection | None) -> Problem | None:
    """As far as can be told without asking Google."""
    if connection is None:
        return Problem.NOT_CONNECTED
    if not token_of(connection):
        return Problem.REVOKED
    return None if set(SCOPES) <= set(connection.scopes.split()) else Problem.SCOPES


@transaction.atomic
def connect(teacher: Teacher, refresh_token: str, scopes: str, *, now: datetime) -> None:
    fields = {"sealed_token": seal(refresh_token), "scopes": scopes, "connected_at": now}
    GoogleConnection.objects.update_or_create(teacher=teacher, defaults=fields)
    mended = [problem for problem in Problem if problem.needs_connecting]
    CourseLink.objects.filter(teacher=teacher, problem__in=mended).update(problem="")
    audit.record(teacher, "Connected Google Classroom", now=now)


@transaction.atomic
def forget(teacher: Teacher, *, now: datetime) -> None:
    deleted, _ = GoogleConnection.objects.filter(teacher=teacher).delete()
    if deleted:
        audit.record(teacher, "Disconnected Google Classroom", now=now)
