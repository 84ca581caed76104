"""Who has done their homework, and how it went."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from classrooms.models import Classroom, Student
from games.models import Seat
from games.models.practice import Homework, Task
from games.practice.assigning import school_day


@dataclass(frozen=True, slots=True)
class Progress:
    student: Student
    session_id: int | None = None  # None until she starts
    finished_on: date | None = None
    is_late: bool = False
    rounds_done: int = 0
    rounds: int = 0
    score: int = 0


@dataclass(frozen=True, slots=True)
class Tally:
    homework: Homework
    done: int
    children: int


def progress_of(homework: Homework) -> list[Progress]:
    """A row for each child, in name order. A child who has left the class keeps none."""
    tasks = dict(homework.tasks.values_list("student", "session"))
    seats = Seat.objects.filter(session__task__homework=homework, kind=Seat.Kind.CHILD)
    by_session = {seat.session_id: seat for seat in seats.select_related("session", "match")}
    return [
        _progress(homework, student, by_session.get(tasks.get(student.pk) or 0))
        for student, joined_on in _class_list(homework.classroom)
        if student.pk in tasks or _is_hers_anyway(homework, joined_on)
    ]


def tallies(classroom: Classroom, homework: Sequence[Homework]) -> list[Tally]:
    ended: defaultdict[int, dict[int, bool]] = defaultdict(dict)
    tasks = Task.objects.filter(homework__in=homework)
    for homework_id, student_id, at in tasks.values_list(
        "homework", "student", "session__ended_at"
    ):
        ended[homework_id][student_id] = at is not None
    children, found = _class_list(classroom), []
    for each in homework:
        done = [
            ended[each.pk].get(student.pk, False)
            for student, joined_on in children
            if student.pk in ended[each.pk] or _is_hers_anyway(each, joined_on)
        ]
        found.append(Tally(each, sum(done), len(done)))
    return found


def _class_list(classroom: Classroom) -> list[tuple[Student, date]]:
    enrolled = classroom.enrolments.filter(left_on__isnull=True)
    joined = dict(enrolled.values_list("student", "joined_on"))
    return [(student, joined[student.pk]) for student in Student.objects.enrolled_in(classroom)]


def _is_hers_anyway(homework: Homework, joined_on: date) -> bool:
    return homework.is_for_whole_class and joined_on <= homework.due_on


def _progress(homework: Homework, student: Student, seat: Seat | None) -> Progress:
    if seat is None or seat.match is None:
        return Progress(student)
    seat.match.session = seat.session
    summary = seat.match.summary()
    standing = summary.standings[seat.number]
    finished_on = school_day(seat.session.ended_at) if seat.session.ended_at else None
    return Progress(
        student,
        seat.session_id,
        finished_on,
        is_late=finished_on is not None and finished_on > homework.due_on,
        rounds_done=summary.rounds if finished_on else max(standing.round - 1, 0),
        rounds=summary.rounds,
        score=standing.score,
    )
