"""The library that a teacher's games are judged by."""

from classrooms.models import Teacher
from games.catalog.library import Library
from games.models import GameSession


def library_of(teacher: Teacher) -> Library:
    return Library()


def library_for(session: GameSession) -> Library:
    return Library()
