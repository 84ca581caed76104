"""A child's homework, and starting or resuming it."""

from datetime import datetime

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from classrooms.models import Enrolment, Student
from games.models import GameSession
from games.models.practice import Homework, Task
from games.play.setup import start_alone


def homework_of(student: Student) -> QuerySet[Homework]:
    """In the classes that she is in now. Nothing that was due before she joined is hers."""
    enrolled = Enrolment.objects.live().filter(student=student, classroom=OuterRef("classroom"))
    in_time = Exists(enrolled.filter(joined_on__lte=OuterRef("due_on")))
    by_name = Exists(Task.objects.filter(homework=OuterRef("pk"), student=student))
    return Homework.objects.filter(
        Exists(enrolled), by_name | (Q(is_for_whole_class=True) & in_time)
    )


def start_or_resume(homework: Homework, student: Student, *, now: datetime) -> GameSession:
    """A child has one go, whichever device she is on. Raises BadOption."""
    purposes = GameSession.Purpose
    with transaction.atomic():
        task, _ = Task.objects.select_for_update().get_or_create(homework=homework, student=student)
        if task.session is None:
            task.session = start_alone(
                homework.classroom,
                student,
                homework.game,
                homework.chosen,
                now,
                purpose=purposes.MAKE_UP if homework.make_up_for_id else purposes.HOMEWORK,
                teacher=homework.teacher,
            ).session
            task.save(update_fields=["session"])
        return task.session
