"""Homework marks, laid out as each gradebook imports them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from classrooms.models import Student
from games.catalog.check_up.game import GAME as CHECK_UP
from games.models.practice import Homework
from games.practice.progress import Progress, progress_of

POINTS = 100
Row = Sequence[str | int | None]
Marks = Sequence[tuple[Student, int | None]]


def _completion(row: Progress) -> int | None:
    if row.finished_on:
        return POINTS
    return round(POINTS * row.rounds_done / row.rounds) if row.rounds_done else None


def _accuracy(row: Progress) -> int | None:
    return round(POINTS * row.score / row.rounds) if row.finished_on and row.rounds else None


def _canvas(homework: Homework, marks: Marks) -> list[Row]:
    """Canvas wants all five columns, in this order. "ID" is its own number, which we never know."""
    return [
        ("Student", "ID", "SIS User ID", "SIS Login ID", "Section", homework.title),
        ("Points Possible", None, None, None, None, POINTS),
        *((_last_first(child), None, child.school_id, None, None, mark) for child, mark in marks),
    ]


def _powerteacher(homework: Homework, marks: Marks) -> list[Row]:
    """The shape of PowerTeacher Pro's own scores template."""
    return [
        ("Teacher Name:", homework.teacher.name, None),
        ("Class:", homework.classroom.name, None),
        ("Assignment Name:", homework.title, None),
        ("Due Date:", homework.due_on.isoformat(), None),
        ("Points Possible:", f"{POINTS:.1f}", None),
        ("Extra Points:", "0.0", None),
        ("Score Type:", "POINTS", None),
        ("Student Num", "Student Name", "Score"),
        *((child.school_id, _last_first(child), mark) for child, mark in marks),
    ]


def _plain(homework: Homework, marks: Marks) -> list[Row]:
    return [
        ("Student ID", "Last name", "First name", homework.title),
        *((child.school_id, child.last_name, child.first_name, mark) for child, mark in marks),
    ]


def _last_first(student: Student) -> str:
    return ", ".join(filter(None, (student.last_name, student.first_name)))


@dataclass(frozen=True, slots=True)
class Layout:
    name: str
    rows: Callable[[Homework, Marks], list[Row]]
    has_byte_order_mark: bool = True


@dataclass(frozen=True, slots=True)
class Marking:
    name: str
    mark: Callable[[Progress], int | None]


LAYOUTS = {
    "plain": Layout("Plain CSV, by student ID", _plain),
    "canvas": Layout("Canvas", _canvas),
    "powerteacher": Layout("PowerTeacher Pro", _powerteacher, has_byte_order_mark=False),
}


def markings(homework: Homework) -> dict[str, Marking]:
    """Game points are never a mark."""
    offered = {"completion": Marking("Completion", _completion)}
    if homework.game is CHECK_UP:
        offered["accuracy"] = Marking("Words right", _accuracy)
    return offered


def gradebook_rows(homework: Homework, layout: Layout, marking: Marking) -> list[Row]:
    return layout.rows(
        homework, [(row.student, marking.mark(row)) for row in progress_of(homework)]
    )
