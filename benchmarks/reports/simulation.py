"""One simulated class: plant weaknesses, play six weeks, and mark what "Teach next" says."""

import random
from dataclasses import dataclass

from django.utils import timezone

from classrooms.models import Classroom, Teacher
from games.demo.spellers import HABITS
from games.demo.term import WEEKS, Plan, everyday_words, planted, play_term, review_lists
from games.reports.report import ClassReport
from games.reports.scope import Period, Scope

CHILDREN = 28
GROUP_SIZES = (5, 4, 3, 3, 2)
LIST_LENGTH = 20

Pairs = set[tuple[str, str]]  # a child's name and a pattern


@dataclass(frozen=True, slots=True)
class Result:
    classroom: Classroom
    planted: Pairs
    suggested: Pairs

    @property
    def found(self) -> Pairs:
        return self.planted & self.suggested

    @property
    def false(self) -> Pairs:
        return self.suggested - self.planted


def simulate(seed: int, *, children: int = CHILDREN, review: bool = True) -> Result:
    """The first check-up is the starting one. The lists know nothing of who has which habit.

    With `review` they go round all the habits that might have been planted. Without, they are
    everyday words drawn at random.
    """
    rng, now = random.Random(seed), timezone.now()
    habits = rng.sample(sorted(HABITS), len(GROUP_SIZES))
    spellers = planted(children, dict(zip(habits, GROUP_SIZES, strict=True)), rng)
    if review:
        lists = review_lists(rng.sample(sorted(HABITS), len(HABITS)), WEEKS - 1, LIST_LENGTH, rng)
    else:
        lists = [rng.sample(everyday_words(), LIST_LENGTH) for _ in range(WEEKS - 1)]
    teacher = Teacher.objects.create_user(f"seed{seed}@spellroom.invalid", name="Simulation")
    classroom = play_term(teacher, Plan(spellers, [[], *lists]), now, rng)

    report = ClassReport(
        Scope(Period.weeks_to(timezone.localdate(now), WEEKS), classroom), classroom
    )
    names = {student.pk: student.full_name for student in report.students}
    return Result(
        classroom,
        {(speller.name, habit) for speller in spellers for habit in speller.habits},
        {
            (names[need.student_id], lesson.pattern.id)
            for lesson in report.lessons
            for need in lesson.needs
        },
    )
