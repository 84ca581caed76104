"""Whose evidence a report reads, and over which days."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property
from typing import Self
from urllib.parse import quote

from django.db.models import QuerySet

from classrooms.models import Classroom
from games.engine.verdicts import Source
from games.lexicon.patterns import patterns
from games.models import Seat
from games.models.outcomes import Outcome, OutcomeQuerySet, PatternOutcome

SOURCES = {
    Source.CHOSEN.value: "Chosen in games",
    Source.DICTATED.value: "Dictated in check-ups",
    Source.COVERED.value: "Look, cover, write",
}
PLACES = {"class": "Class work", "home": "Home work"}


def place_of(*, at_home: bool) -> str:
    return "home" if at_home else "class"


@dataclass(frozen=True, slots=True)
class Period:
    start: date
    end: date  # included

    @classmethod
    def weeks_to(cls, end: date, weeks: int) -> Self:
        return cls(end - timedelta(days=7 * weeks - 1), end)

    @property
    def query(self) -> str:
        return f"from={self.start}&to={self.end}"


@dataclass(frozen=True)
class Scope:
    """A class's own evidence, or some children's from whichever classes they were in.

    The view has settled access before it makes one. Each section narrows it further by `source`
    and `place`, so that no figure mixes them.
    """

    period: Period
    classroom: Classroom | None = None
    student_ids: Sequence[int] = ()
    source: str = Source.CHOSEN
    place: str = "class"
    words_path: str = ""  # the page that a figure opens

    @property
    def at_home(self) -> bool:
        return self.place == "home"

    def outcomes(self) -> OutcomeQuerySet:
        in_period = Outcome.objects.filter(day__range=(self.period.start, self.period.end))
        if self.classroom is not None:
            return in_period.filter(classroom=self.classroom)
        return in_period.filter(classroom__in=self._classes(), student__in=self.student_ids)

    def marks(self) -> QuerySet[PatternOutcome]:
        in_period = PatternOutcome.objects.filter(day__range=(self.period.start, self.period.end))
        if self.classroom is not None:
            return in_period.filter(classroom_id=self.classroom.pk)
        return in_period.filter(classroom_id__in=self._classes(), student_id__in=self.student_ids)

    def marks_of(
        self, students: Iterable[int], sources: Iterable[str] = SOURCES
    ) -> QuerySet[PatternOutcome]:
        """Listing every value of the index's first columns lets it skip to the period's days."""
        return self.marks().filter(
            student_id__in=list(students), pattern__in=list(patterns()), source__in=list(sources)
        )

    def latest(self, weeks: int) -> Self:
        start = max(self.period.start, Period.weeks_to(self.period.end, weeks).start)
        return replace(self, period=Period(start, self.period.end))

    def link(self, **filters: str | int | None) -> str:
        """The address of the words behind a figure."""
        parts = (
            f"&{name}={value if isinstance(value, int) else quote(value)}"
            for name, value in filters.items()
            if value is not None
        )
        return self._words_url + "".join(parts)

    @cached_property
    def _words_url(self) -> str:
        return f"{self.words_path}?{self.period.query}"

    def _classes(self) -> QuerySet[Seat, dict[str, int]]:
        """Naming their classes lets the database use the indexes that begin with the class."""
        seats = Seat.objects.filter(student__in=self.student_ids)
        return seats.values("session__classroom")  # type: ignore[return-value]
