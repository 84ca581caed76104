"""Missed words that should come back."""

from collections.abc import Sequence
from datetime import datetime

from classrooms.models import Student


def due_words(student: Student, *, now: datetime) -> Sequence[str]:
    return ()
