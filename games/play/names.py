"""What each child is called on a game's screens."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS
from django.db.models import QuerySet

from classrooms.models import Student
from classrooms.names import display_names
from games.models import GameSession, Seat
from games.models.prepared import Prepared

# All that tells one child's name from another's, in the model's order.
NAME_FIELDS = tuple(
    field.attname
    for field in Student._meta.concrete_fields
    if field.attname in ("id", "first_name", "last_name", "school_id", "avatar")
)


@Prepared
def _enrolled(classroom_id: int) -> QuerySet[Student, Any]:
    return Student.objects.enrolled_in(classroom_id).values_list(*NAME_FIELDS)


@Prepared
def _seated(session_id: int) -> QuerySet[Seat, Any]:
    seats = Seat.objects.filter(session=session_id, student__isnull=False)
    return seats.values_list("number", *(f"student__{name}" for name in NAME_FIELDS))


class Names:
    """The class's children, and any who have left it since they took a seat."""

    def __init__(self, session: GameSession) -> None:
        enrolled, seated = _enrolled(session.classroom_id), _seated(session.pk)
        self.of_student = _display([*enrolled, *(row[1:] for row in seated)])
        self.of_seat = {number: self.of_student[pk] for number, pk, *_ in seated}
        self.enrolled_ids: list[int] = [row[0] for row in enrolled]


def names_in(session: GameSession, seated: Sequence[Student]) -> Mapping[int, str]:
    rows = ([getattr(student, name) for name in NAME_FIELDS] for student in seated)
    return _display([*_enrolled(session.classroom_id), *rows])


def _display(rows: Iterable[Sequence[Any]]) -> Mapping[int, str]:
    return _display_once(tuple({row[0]: tuple(row) for row in rows}.values()))


@lru_cache(maxsize=128)
def _display_once(rows: tuple[tuple[Any, ...], ...]) -> Mapping[int, str]:
    return display_names(Student.from_db(DEFAULT_DB_ALIAS, NAME_FIELDS, row) for row in rows)
