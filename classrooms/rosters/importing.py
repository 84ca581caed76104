"""What an import would do to each class, and doing it."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction

from classrooms import audit
from classrooms.access import reportable_students
from classrooms.models import Classroom, Enrolment, Student, Teacher
from classrooms.rosters import year
from classrooms.rosters.enrolling import create_classroom, enrol, enrol_new, lock
from classrooms.rosters.entries import Entry
from classrooms.rosters.matching import Basis, KnownChildren, Match, match_class


@dataclass(frozen=True)
class Part:
    """The children bound for one class. The class is unsaved if the import is to make it."""

    classroom: Classroom
    entries: list[Entry]


@dataclass(frozen=True)
class Plan:
    matches: list[Match]
    leavers: list[Student]

    @property
    def staying(self) -> list[Match]:
        return [match for match in self.matches if match.basis is Basis.ID or match.is_assumed_same]

    @property
    def newcomers(self) -> list[Match]:
        return [m for m in self.matches if m.basis is not Basis.ID and not m.is_assumed_same]


@dataclass(frozen=True)
class Decisions:
    """The teacher's ticks in the preview, each a (class id, student id)."""

    different: Collection[tuple[int, int]] = ()
    same: Collection[tuple[int, int]] = ()
    remove: Collection[tuple[int, int]] = ()


@dataclass
class Tally:
    classrooms: list[Classroom]
    added: int = 0
    removed: int = 0


def known_children(teacher: Teacher) -> KnownChildren:
    """Only her own: a list must not be a way to reach another teacher's records."""
    return KnownChildren(reportable_students(teacher).order_by("-pk"))


def plan(part: Part, known: KnownChildren) -> Plan:
    classmates = list(Student.objects.enrolled_in(part.classroom)) if part.classroom.pk else []
    matches = match_class(_once_each(part.entries), classmates, known)
    listed = {match.student.pk for match in matches if match.student and not match.is_assumed_new}
    return Plan(matches, [student for student in classmates if student.pk not in listed])


def _once_each(entries: list[Entry]) -> list[Entry]:
    """A child listed under two periods joins a class that takes both only once."""
    unique = {
        (entry.student_id, entry.google_id, entry.full_name)
        if entry.student_id or entry.google_id
        else index: entry
        for index, entry in enumerate(entries)
    }
    return list(unique.values())


@transaction.atomic
def carry_out(teacher: Teacher, parts: list[Part], decisions: Decisions, *, now: datetime) -> Tally:
    """All of it or none. Sending the same form twice changes nothing more."""
    Teacher.objects.select_for_update().get(pk=teacher.pk)
    known = known_children(teacher)
    tally = Tally([])
    for part in parts:
        classroom = part.classroom
        if classroom.pk is None:
            if made := Classroom.objects.filter(link_token=classroom.link_token).first():
                tally.classrooms.append(made)
                continue
            classroom = _saved(teacher, classroom, now)
        lock(classroom)
        _import_part(teacher, Part(classroom, part.entries), known, decisions, tally, now)
    return tally


def _saved(teacher: Teacher, draft: Classroom, now: datetime) -> Classroom:
    classroom = create_classroom(teacher, draft.name, draft.grade, now=now)
    classroom.link_token = draft.link_token
    classroom.save(update_fields=["link_token"])
    return classroom


def _import_part(
    teacher: Teacher,
    part: Part,
    known: KnownChildren,
    decisions: Decisions,
    tally: Tally,
    now: datetime,
) -> None:
    classroom = part.classroom
    planned = plan(part, known)
    new_entries, returning, kept = [], [], set()
    for match in planned.matches:
        student = _settled(match, classroom, decisions)
        if student is None:
            new_entries.append(match.entry)
            continue
        kept.add(student.pk)
        _fill_blanks(student, match)
        if match.basis is Basis.ELSEWHERE:
            returning.append(student)
    for student in planned.leavers:
        if (classroom.pk, student.pk) in decisions.remove and student.pk not in kept:
            enrolment = Enrolment.objects.current().get(classroom=classroom, student=student)
            year.remove(teacher, enrolment, now=now)
            tally.removed += 1
    for student in returning:
        enrol(classroom, student, now=now)
    for student in enrol_new(classroom, new_entries, now=now):
        known.add(student)
    groups = {entry.group for entry in part.entries}
    if len(groups) == 1 and (group := groups.pop()):
        Classroom.objects.filter(pk=classroom.pk).update(roster_group=group)
    tally.added += len(new_entries) + len(returning)
    tally.classrooms.append(classroom)
    audit.record(teacher, "Imported a class list", now=now, classroom=classroom)


def _settled(match: Match, classroom: Classroom, decisions: Decisions) -> Student | None:
    if match.student is None:
        return None
    tick = (classroom.pk, match.student.pk)
    if match.is_assumed_same and tick in decisions.different:
        return None
    if match.is_assumed_new and tick not in decisions.same:
        return None
    return match.student


def _fill_blanks(student: Student, match: Match) -> None:
    """A list fills in what is missing, and never overwrites a name that the teacher chose."""
    if match.basis is Basis.NAMESAKES:
        return
    before = (student.last_name, student.school_id, student.google_id)
    if student.first_name == match.entry.first_name:
        student.last_name = student.last_name or match.entry.last_name
    student.school_id = student.school_id or match.entry.student_id
    student.google_id = student.google_id or match.entry.google_id
    if before != (student.last_name, student.school_id, student.google_id):
        student.save(update_fields=["last_name", "school_id", "google_id"])
