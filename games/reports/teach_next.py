"""Which children need which lesson."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import Count, F, Q

from games.engine.verdicts import Source
from games.lexicon.patterns import Pattern, families, mark_patterns, patterns
from games.reports.charts import Chart, Point
from games.reports.figures import ENOUGH, TALLY, Figure, Line
from games.reports.scope import Period, Scope

OF_LATE_WEEKS = 6
FEWEST_MISSED_WORDS = 2
RIGHT_ENOUGH = 0.75
RUN_THAT_CLEARS = 5  # right this many times running, she has no more need of the lesson
MISSES_SHOWN = 4
CLEAR_CHANGE = 0.15


class Mark(NamedTuple):
    day: date
    source: str
    right: bool
    word: str
    typed: str
    at_home: bool = False


@dataclass(frozen=True, slots=True)
class Miss:
    """A child's own spelling, cut around the place where the pattern should be."""

    before: str
    at: str
    after: str
    word: str
    source: str = ""

    @classmethod
    def of(cls, typed: str, word: str, pattern: str | None = None, source: str = "") -> "Miss":
        wrong = (mark for mark in mark_patterns(typed, word) if not mark.right)
        spans = (mark.typed_span for mark in wrong if pattern in (None, mark.pattern))
        start, end = next(spans, (0, 0))
        if start == end and not all(mark.right for mark in mark_patterns(typed, word)):
            # A letter was left out, so mark the letters on each side of the gap.
            start, end = max(start - 1, 0), end + 1
        return cls(typed[:start], typed[start:end], typed[end:], word, source)

    @property
    def typed(self) -> str:
        return self.before + self.at + self.after


@dataclass(frozen=True, slots=True)
class Need:
    student_id: int
    name: str
    pattern: Pattern
    marks: Sequence[Mark]  # oldest first
    href: str

    @property
    def figure(self) -> Figure:
        return _figure(self.marks, self.href)

    @property
    def by_source(self) -> dict[str, Figure]:
        sources = sorted({mark.source for mark in self.marks})
        return {each: _figure(m for m in self.marks if m.source == each) for each in sources}

    @property
    def missed_words(self) -> list[str]:
        return list(dict.fromkeys(mark.word for mark in reversed(self.marks) if not mark.right))

    @property
    def misses(self) -> list[Miss]:
        """The latest miss at each word. Those with no other fault show the pattern best."""
        latest = {mark.word: mark for mark in self.marks if not mark.right}
        shown = sorted((latest[word] for word in self.missed_words), key=_faults)[:MISSES_SHOWN]
        return [Miss.of(mark.typed, mark.word, self.pattern.id, mark.source) for mark in shown]

    def is_shown_in(self, source: str, *, at_home: bool) -> bool:
        misses = (mark for mark in self.marks if not mark.right)
        return any((mark.source, mark.at_home) == (source, at_home) for mark in misses)


@dataclass(frozen=True, slots=True)
class Lesson:
    pattern: Pattern
    needs: Sequence[Need]
    period: Period

    @property
    def title(self) -> str:
        return title_of(self.pattern)

    @property
    def words_missed(self) -> int:
        return sum(len(need.missed_words) for need in self.needs)

    @property
    def best_source(self) -> str:
        """Where most of the group's misses in class were made."""
        marks = (mark for need in self.needs for mark in need.marks)
        misses = Counter(mark.source for mark in marks if not (mark.right or mark.at_home))
        return max(sorted(misses), key=misses.__getitem__, default=Source.CHOSEN)

    @property
    def halves(self) -> tuple[Figure, Figure]:
        marks = [mark for need in self.needs for mark in need.marks]
        return (
            _figure(mark for mark in marks if mark.day <= self._middle),
            _figure(mark for mark in marks if mark.day > self._middle),
        )

    @property
    def chart(self) -> Chart:
        labels = (f"To {self._middle:%b} {self._middle.day}", "Since then")
        pairs = zip(labels, self.halves, strict=True)
        points = [Point(label, str(figure), figure.share) for label, figure in pairs]
        return Chart("This group, right first try", points, width=214)

    @property
    def trend(self) -> str:
        earlier, later = (figure.share for figure in self.halves)
        if earlier is None or later is None:
            return "Too soon to see a change."
        if abs(later - earlier) < CLEAR_CHANGE:
            return "About the same so far."
        return "Right more often now." if later > earlier else "Right less often now."

    @property
    def _middle(self) -> date:
        return self.period.start + timedelta(days=(self.period.end - self.period.start).days // 2)


def title_of(pattern: Pattern) -> str:
    """A name such as "ai" needs its family beside it."""
    if pattern.name[0].isupper():
        return pattern.name
    return f"{families()[pattern.family].name}: {pattern.name}"


def needs_teaching(marks: Sequence[Mark]) -> bool:
    """The one rule. `marks` are a child's tries at a pattern of late, oldest first.

    Children choose words that they can spell, so check-ups are also weighed by themselves.
    """
    if len(marks) >= RUN_THAT_CLEARS and all(mark.right for mark in marks[-RUN_THAT_CLEARS:]):
        return False
    set_words = [mark for mark in marks if mark.source != Source.CHOSEN]
    return _is_weak(marks) or _is_weak(set_words)


def _is_weak(marks: Sequence[Mark]) -> bool:
    missed = {mark.word for mark in marks if not mark.right}
    right = sum(mark.right for mark in marks)
    return len(missed) >= FEWEST_MISSED_WORDS and right < RIGHT_ENOUGH * len(marks)


def lessons(scope: Scope, names: Mapping[int, str]) -> list[Lesson]:
    """The lessons for the named children: the largest group first, then the most words missed."""
    scope = scope.latest(OF_LATE_WEEKS)
    groups: defaultdict[str, list[Need]] = defaultdict(list)
    for (student, pattern), marks in _marks_worth_reading(scope, list(names)).items():
        if needs_teaching(marks):
            href = scope.link(student=student, pattern=pattern)
            groups[pattern].append(Need(student, names[student], patterns()[pattern], marks, href))
    place = {student: at for at, student in enumerate(names)}
    found = [
        Lesson(each, sorted(groups[each.id], key=lambda n: place[n.student_id]), scope.period)
        for each in patterns().values()
        if each.id in groups
    ]
    return sorted(found, key=lambda lesson: (-len(lesson.needs), -lesson.words_missed))


def early_signs(scope: Scope, *, limit: int = 4) -> list[tuple[Pattern, Line]]:
    """Patterns that the class as a whole misses, for when no one child has shown enough."""
    scope = scope.latest(OF_LATE_WEEKS)
    children = Count("student_id", filter=Q(right=False), distinct=True)
    rows = scope.marks().filter(pattern__in=patterns()).values_list("pattern")
    weak = rows.annotate(
        tried=TALLY["tried"], got_right=TALLY["got_right"], children=children
    ).filter(tried__gte=ENOUGH, children__gte=2, got_right__lt=F("tried") * RIGHT_ENOUGH)
    return [
        (
            patterns()[pattern],
            Line(
                title_of(patterns()[pattern]),
                Figure(right, tried, scope.link(pattern=pattern)),
                f"missed by {missed_by} children",
            ),
        )
        for pattern, tried, right, missed_by in weak.order_by("-children", "pattern")[:limit]
    ]


def _marks_worth_reading(scope: Scope, students: list[int]) -> dict[tuple[int, str], list[Mark]]:
    """The database finds the few pairs of child and pattern that could meet the rule."""
    is_set = ~Q(source=Source.CHOSEN)
    pairs = scope.marks_of(students).values_list("student_id", "pattern")
    suspect = pairs.alias(
        missed=Count("right", filter=Q(right=False)),
        tried=Count("*"),
        set_missed=Count("right", filter=is_set & Q(right=False)),
        set_tried=Count("right", filter=is_set),
    ).filter(
        Q(missed__gt=F("tried") * (1 - RIGHT_ENOUGH))
        | Q(set_missed__gt=F("set_tried") * (1 - RIGHT_ENOUGH)),
        missed__gte=FEWEST_MISSED_WORDS,
    )
    children: defaultdict[str, list[int]] = defaultdict(list)
    for student, pattern, _ in suspect.annotate(count=Count("*")):
        children[pattern].append(student)
    wanted = Q(pk__in=[])
    for pattern, ids in children.items():
        wanted |= Q(pattern=pattern, student_id__in=ids)
    everyone = {student for ids in children.values() for student in ids}
    rows = scope.marks().filter(wanted, student_id__in=everyone, pattern__in=children)
    marks: defaultdict[tuple[int, str], list[Mark]] = defaultdict(list)
    for student, pattern, *mark in rows.order_by("outcome__happened_at", "pk").values_list(
        *("student_id", "pattern", "day", "source", "right"),
        *("outcome__word", "outcome__typed", "at_home"),
    ):
        marks[student, pattern].append(Mark._make(mark))
    return marks


def _figure(marks: Iterable[Mark], href: str = "") -> Figure:
    rights = [mark.right for mark in marks]
    return Figure(sum(rights), len(rights), href)


def missed_words(scope: Scope, pattern: str, students: Sequence[int]) -> list[str]:
    """The words in which these children, or else the class, missed a pattern most of late."""
    marks = scope.latest(OF_LATE_WEEKS).marks().filter(pattern=pattern, right=False)
    if students:
        marks = marks.filter(student_id__in=students)
    counted = marks.values_list("outcome__word").annotate(times=Count("*"))
    return [word for word, _ in counted.order_by("-times", "outcome__word")]


def _faults(mark: Mark) -> int:
    return sum(not each.right for each in mark_patterns(mark.typed, mark.word))
