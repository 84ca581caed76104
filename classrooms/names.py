"""Children's names: tidying, comparing, and telling classmates apart."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable

from classrooms.models import Student

# Persian and Indic names are spelled with these, though they are invisible.
_JOINERS = "\u200c\u200d"
_PLAIN_LETTERS = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "\u0131": "i", "æ": "ae"})
_ID_DIGITS_SHOWN = 2


def tidy(text: str) -> str:
    """The text as written, with single spaces and no control characters."""
    spaced = " ".join(text.split())
    if not spaced.isprintable():
        visible = "".join(
            char
            for char in spaced
            if char in _JOINERS or unicodedata.category(char) not in {"Cc", "Cf", "Cs"}
        )
        spaced = " ".join(visible.split())
    return unicodedata.normalize("NFC", spaced)


def fold(text: str) -> str:
    """A form for comparing, without case, accents, spaces or punctuation."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)
    return "".join(char for char in letters if char.isalnum() or _is_vowel_sign(char))


def _is_vowel_sign(char: str) -> bool:
    """Indic and Thai vowels are marks, but unlike accents they make a different name."""
    return "\u0900" <= char <= "\u109f" and unicodedata.category(char).startswith("M")


def display_names(students: Iterable[Student]) -> dict[int, str]:
    """The shortest name for each child that no classmate shares: Maya, then Maya L., and so on."""
    waiting = list(students)
    names: dict[int, str] = {}
    for form in _FORMS:
        offered = {student.pk: form(student) for student in waiting}
        counts = Counter(fold(name) for name in [*offered.values(), *names.values()])
        names |= {pk: name for pk, name in offered.items() if name and counts[fold(name)] == 1}
        waiting = [student for student in waiting if student.pk not in names]
    for number, student in enumerate(sorted(waiting, key=lambda student: student.pk), start=1):
        names[student.pk] = f"{student.full_name} ({number})"
    return names


def _with_initial(student: Student) -> str:
    if not student.last_name:
        return student.first_name
    initial = student.last_name[0]
    # Scripts without capitals do not abbreviate.
    if initial.lower() == initial.upper():
        return student.full_name
    return f"{student.first_name} {initial}."


def _with_id_ending(student: Student) -> str:
    """A child knows her own number, and its last digits do not give it to classmates."""
    if len(student.school_id) <= _ID_DIGITS_SHOWN:
        return ""
    return f"{student.full_name} (…{student.school_id[-_ID_DIGITS_SHOWN:]})"


_FORMS: tuple[Callable[[Student], str], ...] = (
    lambda student: student.first_name,
    _with_initial,
    lambda student: student.full_name,
    _with_id_ending,
    lambda student: f"{student.full_name} ({student.avatar})",
)
