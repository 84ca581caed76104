"""Which children on a list are already known. Nothing here writes."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto

from classrooms.models import Student
from classrooms.names import fold
from classrooms.rosters.entries import Entry


class Basis(Enum):
    NONE = auto()
    ID = auto()  # settled
    ID_ONLY = auto()  # the same ID under another name: the same child, unless she says not
    NAME = auto()  # the same name in the same class: likewise
    NAMESAKES = auto()  # as NAME, but nothing says which of several, so no ID is copied
    PART_OF_NAME = auto()  # "Maya" and "Maya Lopez": a new child, unless she says not
    ELSEWHERE = auto()  # the same ID and name in another of her classes


@dataclass
class Match:
    entry: Entry
    student: Student | None = None
    basis: Basis = Basis.NONE

    @property
    def is_assumed_same(self) -> bool:
        return self.basis in {Basis.ID_ONLY, Basis.NAME, Basis.NAMESAKES}

    @property
    def is_assumed_new(self) -> bool:
        return self.basis is Basis.PART_OF_NAME


class KnownChildren:
    """A teacher's children in any class, found by ID and name together, or by Google's ID."""

    def __init__(self, students: Iterable[Student]) -> None:
        self._by_key: dict[tuple[str, str], Student] = {}
        for student in students:
            self.add(student)

    def add(self, student: Student) -> None:
        for key in _keys(as_entry(student)):
            self._by_key.setdefault(key, student)

    def find(self, entry: Entry) -> Student | None:
        return next((self._by_key[key] for key in _keys(entry) if key in self._by_key), None)


def as_entry(student: Student) -> Entry:
    return Entry(student.first_name, student.last_name, student.school_id, "", student.google_id)


def _keys(entry: Entry) -> list[tuple[str, str]]:
    keys = [("", entry.google_id)] if entry.google_id else []
    if entry.student_id:
        # Excel drops leading zeros, which is safe to overlook only when the name agrees too.
        keys.append((fold(entry.student_id).lstrip("0") or "0", _name(entry)))
    return keys


def _name(entry: Entry) -> str:
    """The same for a name that was split at another place, swapped, or lost its accents."""
    return " ".join(sorted(fold(word) for word in entry.full_name.replace("-", " ").split()))


def match_class(
    entries: list[Entry], classmates: list[Student], known: KnownChildren
) -> list[Match]:
    """Pair each entry with at most one child, and each child with at most one entry."""
    matches = [Match(entry) for entry in entries]
    free = {student.pk: student for student in classmates}

    def pair(basis: Basis, key: Callable[[Entry], object], fits: _Fit = _always) -> None:
        waiting = defaultdict(list)
        for student in free.values():
            waiting[key(as_entry(student))].append(student)
        for match in matches:
            if match.student is None and (wanted := key(match.entry)):
                found = (s for s in waiting[wanted] if s.pk in free and fits(match.entry, s))
                if partner := next(found, None):
                    match.student, match.basis = free.pop(partner.pk), basis

    pair(Basis.ID, lambda entry: entry.google_id)
    pair(Basis.ID, lambda entry: entry.student_id and (entry.student_id, _name(entry)))
    pair(Basis.ID, lambda entry: entry.student_id and _keys(entry)[-1])
    pair(Basis.ID_ONLY, lambda entry: entry.student_id.casefold())
    pair(Basis.NAME, lambda entry: entry.full_name, _ids_agree)
    pair(Basis.NAME, _name, _ids_agree)
    _mark_namesakes(matches, list(free.values()))
    taken = {student.pk for student in classmates}
    for match in matches:
        if match.student is None and (other := known.find(match.entry)) and other.pk not in taken:
            match.student, match.basis = other, Basis.ELSEWHERE
            taken.add(other.pk)
    pair(Basis.PART_OF_NAME, lambda entry: fold(entry.first_name.split()[0]), _surnames_overlap)
    return matches


_Fit = Callable[[Entry, Student], bool]


def _always(entry: Entry, student: Student) -> bool:
    return True


def _ids_agree(entry: Entry, student: Student) -> bool:
    """Two IDs that were equal have been paired already, so two IDs here are two children."""
    return not (entry.student_id and student.school_id) and not (
        entry.google_id and student.google_id
    )


def _surnames_overlap(entry: Entry, student: Student) -> bool:
    listed, stored = fold(entry.last_name), fold(student.last_name)
    return _ids_agree(entry, student) and (listed.startswith(stored) or stored.startswith(listed))


def _mark_namesakes(matches: list[Match], unmatched: list[Student]) -> None:
    unsettled = [match for match in matches if match.basis in {Basis.NAME, Basis.NONE}]
    times = Counter(_name(match.entry) for match in unsettled)
    times.update(_name(as_entry(student)) for student in unmatched)
    for match in unsettled:
        if match.basis is Basis.NAME and times[_name(match.entry)] > 1:
            match.basis = Basis.NAMESAKES
