"""Turn six played weeks into a year, and a class into a school, by copying rows in SQLite.

Sittings, seats and outcomes are copied. Tries are not, since no report reads them.
"""

from django.db import connection
from django.db.models import Max, Model

from classrooms.models import Classroom, Enrolment, Student
from games.models import GameSession, Seat
from games.models.outcomes import Outcome, PatternOutcome

PLAY: tuple[type[Model], ...] = (GameSession, Seat, Outcome, PatternOutcome)
PEOPLE: tuple[type[Model], ...] = (Classroom, Student, Enrolment)
POINTS_TO: dict[str, type[Model]] = {
    "classroom_id": Classroom,
    "student_id": Student,
    "session_id": GameSession,
    "outcome_id": Outcome,
}
MOMENTS = ("day", "happened_at", "created_at", "started_at", "ended_at")


def add_earlier_terms(terms: int, weeks: int) -> None:
    last = _last_ids(PLAY)
    for term in range(1, terms + 1):
        back = f"'-{7 * weeks * term} days'"
        changes = {name: f"datetime({name}, {back})" for name in MOMENTS}
        _copy(last, term, changes | {"day": f"date(day, {back})", "week": f"week - {weeks * term}"})


def add_classes(classes: int) -> None:
    last = _last_ids((*PEOPLE, *PLAY))
    for number in range(1, classes + 1):
        _copy(last, number, {"link_token": f"'copy-{number}'", "card_code": "NULL"})


def _last_ids(models: tuple[type[Model], ...]) -> dict[type[Model], int]:
    return {model: model._default_manager.aggregate(last=Max("pk"))["last"] for model in models}


def _copy(last: dict[type[Model], int], number: int, changes: dict[str, str]) -> None:
    moved = {
        column: f"{column} + {last[model] * number}"
        for column, model in POINTS_TO.items()
        if model in last
    }
    for model, last_id in last.items():
        values = {"id": f"id + {last_id * number}", "successor_id": "NULL", **moved, **changes}
        columns = [field.column or "" for field in model._meta.concrete_fields]
        names = ", ".join(f'"{column}"' for column in columns)
        selected = ", ".join(values.get(column, f'"{column}"') for column in columns)
        table = model._meta.db_table
        originals = f"SELECT {selected} FROM {table} WHERE id <= {last_id}"
        with connection.cursor() as cursor:
            cursor.execute(f"INSERT INTO {table} ({names}) {originals}")
