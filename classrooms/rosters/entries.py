"""One child on a class list, whatever the list came from."""

import re
from dataclasses import dataclass

from classrooms.names import tidy

_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
# A surname starts at one of these: Mateo / de la Rosa, Idris / Van der Berg.
_PARTICLES = {
    "al", "bin", "binti", "da", "das", "de", "del", "della", "den", "der", "di", "dos", "du", "el",
    "ibn", "la", "le", "mac", "mc", "san", "st", "st.", "ten", "ter", "van", "von",
}  # fmt: skip


@dataclass(frozen=True)
class Entry:
    first_name: str
    last_name: str = ""
    student_id: str = ""
    group: str = ""
    google_id: str = ""

    @property
    def full_name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()


def split_name(whole: str) -> tuple[str, str]:
    """First and last name, from "First Last" or "Last, First". A single name is a first name."""
    parts = [part for part in (tidy(part) for part in whole.split(",")) if part]
    suffixes = [part for part in parts[1:] if is_suffix(part)]
    parts = parts[:1] + [part for part in parts[1:] if not is_suffix(part)]
    if not parts:
        return "", ""
    if len(parts) > 1:
        return " ".join(parts[1:]), " ".join([parts[0], *suffixes])
    words = parts[0].split()
    if len(words) > 2 and is_suffix(words[-1]):
        suffixes.insert(0, words.pop())
    starts = (at for at in range(1, len(words) - 1) if words[at].lower() in _PARTICLES)
    start = next(starts, max(len(words) - 1, 1))
    return " ".join(words[:start]), " ".join([*words[start:], *suffixes])


def is_suffix(word: str) -> bool:
    return bool(_SUFFIX.fullmatch(word))
