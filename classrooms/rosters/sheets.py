"""A class list as a table with a role for each column, and the children that those roles give."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from classrooms.models.classes import CLASS_NAME_LIMIT
from classrooms.models.students import NAME_LIMIT, SCHOOL_ID_LIMIT
from classrooms.names import fold
from classrooms.rosters import cells
from classrooms.rosters.entries import Entry, split_name
from classrooms.rosters.headers import NAME_ROLES, Role
from classrooms.rosters.limits import ROW_LIMIT, Row, TableError, too_many_rows

NO_NAMES = (
    "The list has no column of names. "
    "Head one “Name”, or two “First name” and “Last name”, and try again."
)
_WARNINGS_SHOWN = 12
_NO_ID = {"-", "n/a", "na", "nan", "none", "null", "tbd"}
_ROUNDED_BY_EXCEL = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)


@dataclass(frozen=True)
class Sheet:
    """Every row is as wide as `headings`, and `roles` is the reader's own understanding."""

    headings: list[str]
    rows: list[Row]
    roles: list[Role]
    warnings: list[str] = field(default_factory=list)
    # One for each row, when the list came from Google Classroom.
    google_ids: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Roster:
    entries: list[Entry]
    warnings: list[str]


def roster_of(sheet: Sheet, roles: Sequence[Role] | None = None, *, swap: bool = False) -> Roster:
    """The children in file order, by the sheet's own roles or by those that the teacher chose."""
    roles = sheet.roles if roles is None else roles
    if not NAME_ROLES & set(roles):
        raise TableError(NO_NAMES)
    warnings = list(sheet.warnings)
    if NAME_ROLES & set(roles) == {Role.LAST}:
        warnings.append("The list has last names only, so they stand as first names.")
    entries: list[Entry] = []
    seen: set[Entry] = set()
    for index, row in enumerate(sheet.rows):
        entry = _entry(row, roles, swap, sheet.google_ids[index] if sheet.google_ids else "")
        if not cells.has_letters(entry.full_name):
            warnings.append(f"Row {index + 1} of the list has no name, and was left out.")
        elif entry in seen and (entry.student_id or entry.google_id):
            warnings.append(f"{entry.full_name} is listed twice with one ID, and counts once.")
        else:
            _check_lengths(entry, index + 1)
            entries.append(entry)
            seen.add(entry)
    if not entries:
        raise TableError("The list has no names in it. Check that it is the right one.")
    if len(entries) > ROW_LIMIT:
        raise too_many_rows()
    warnings += _doubts(entries)
    if any(_ROUNDED_BY_EXCEL.fullmatch(_joined(row, roles, Role.ID)) for row in sheet.rows):
        warnings.append("Excel rounded some long IDs, so they were left out. Save them as text.")
    if len(warnings) > _WARNINGS_SHOWN:
        warnings[_WARNINGS_SHOWN:] = [f"And {len(warnings) - _WARNINGS_SHOWN} more like these."]
    return Roster(entries, warnings)


def _joined(row: Row, roles: Sequence[Role], wanted: Role) -> str:
    return " ".join(cell for cell, role in zip(row, roles, strict=True) if role is wanted and cell)


def _entry(row: Row, roles: Sequence[Role], swap: bool, google_id: str) -> Entry:
    whole = _joined(row, roles, Role.FULL)
    if backwards := _joined(row, roles, Role.LAST_FIRST):
        whole = backwards if "," in backwards else backwards.replace(" ", ",", 1)
    first, last = split_name(whole)
    first = _joined(row, roles, Role.FIRST) or first
    last = _joined(row, roles, Role.LAST) or last
    if swap:
        first, last = last, first
    if not cells.has_letters(last):  # a dash or a dot, where a system demands a surname
        last = last if last.isdigit() else ""
    if not first:
        first, last = last, ""
    student_id = _whole(unicodedata.normalize("NFKC", _joined(row, roles, Role.ID)))
    if _ROUNDED_BY_EXCEL.fullmatch(student_id) or student_id.lower() in _NO_ID:
        student_id = ""
    return Entry(first, last, student_id, _whole(_joined(row, roles, Role.GROUP)), google_id)


def _whole(number: str) -> str:
    """Some exports write 417 as 417.0."""
    return re.sub(r"^(\d+)\.0$", r"\1", number)


def _check_lengths(entry: Entry, number: int) -> None:
    for what, text, limit in (
        ("a first name", entry.first_name, NAME_LIMIT),
        ("a last name", entry.last_name, NAME_LIMIT),
        ("an ID", entry.student_id, SCHOOL_ID_LIMIT),
        ("a class", entry.group, CLASS_NAME_LIMIT),
    ):
        if len(text) > limit:
            raise TableError(
                f"Row {number} of the list has {what} of more than {limit} characters. "
                "Shorten it, and put each child on a line of their own."
            )


def _doubts(entries: list[Entry]) -> list[str]:
    doubts = []
    unnumbered = Counter(
        (entry.full_name, entry.group)
        for entry in entries
        if not entry.student_id and not entry.google_id
    )
    for (name, _group), times in unnumbered.items():
        if times > 1:
            doubts.append(f"{name} is listed {times} times, and counts as {times} children.")
    holders = {(entry.student_id, fold(entry.full_name)): None for entry in entries}
    for student_id, names in Counter(student_id for student_id, _name in holders).items():
        if student_id and names > 1:
            doubts.append(f"The ID {student_id} is given to {names} different names.")
    if any("\ufffd" in entry.full_name or "?" in entry.full_name for entry in entries):
        doubts.append("Some names lost letters when the file was saved. Save it as CSV UTF-8.")
    return doubts
