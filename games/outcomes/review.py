"""Missed words come back, at growing intervals, until they are right on three separate days."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from django.db.models import Q
from django.utils import timezone

from classrooms.models import Student
from games.engine.verdicts import Source
from games.outcomes.settle import settle_outcomes

# How long a word rests after a miss, after one right day and after two.
RESTS = (timedelta(days=0), timedelta(days=2), timedelta(days=5))
DAYS_TO_LEARN = len(RESTS)


@dataclass(slots=True)
class Review:
    """A word that a child has missed, and how it has gone since the latest miss."""

    word: str
    missed_on: date
    right_days: set[date] = field(default_factory=set)
    in_play_on: date | None = None  # the day on which she met it in a game that is still going

    @property
    def is_learned(self) -> bool:
        return len(self.right_days) >= DAYS_TO_LEARN

    @property
    def due_on(self) -> date:
        """Only for a word that is not yet learned."""
        return max(self.right_days, default=self.missed_on) + RESTS[len(self.right_days)]

    def is_due(self, today: date) -> bool:
        # A word counts once a game, so asking for it again in that game would be a trap.
        return not self.is_learned and self.due_on <= today and self.in_play_on != today


def reviews(student: Student, *, now: datetime) -> list[Review]:
    settle_outcomes(student=student)
    spelled = student.outcomes.spelling().filter(happened_at__lte=now)
    missed = spelled.filter(right=False).values("word")
    rows = spelled.filter(Q(word__in=missed) | Q(lemma__in=missed)).order_by("happened_at", "pk")
    found: dict[str, Review] = {}
    for written, lemma, source, day, right, is_finished in rows.values_list(
        "word", "lemma", "source", "day", "right", "round__match__is_finished"
    ):
        # A dictated try's lemma is the word as dictated, so "colour" answers for "color".
        word = written if source == Source.CHOSEN else lemma
        if not right:
            found[word] = Review(word, day)
        if review := found.get(word):
            review.in_play_on = None if is_finished else day
            if right:
                review.right_days.add(day)
    return list(found.values())


def due_words(student: Student, *, now: datetime) -> Sequence[str]:
    """The most overdue first."""
    today = timezone.localdate(now, timezone.get_default_timezone())
    due = [review for review in reviews(student, now=now) if review.is_due(today)]
    return [review.word for review in sorted(due, key=lambda review: review.due_on)]
