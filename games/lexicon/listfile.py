"""Reads a card's word list. docs/data.md describes the format."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from games.lexicon.entries import PARTS_OF_SPEECH

OPEN_CLASSES = ("verb", "adjective", "adverb", "any", "past-tense", "homophone")
_SECTION = re.compile(r"\[([1-5])((?: +[a-z]+)+) *\]")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")


@dataclass(frozen=True, slots=True)
class ListedWord:
    spellings: tuple[str, ...]  # as written, capitals kept; the first is the headword
    level: int
    parts_of_speech: frozenset[str]
    gloss: str  # the text after the colon: a meaning, or translations
    line: int


@dataclass(slots=True)
class ListFile:
    words: list[ListedWord] = field(default_factory=list)
    includes: list[str] = field(default_factory=list)
    open_classes: list[str] = field(default_factory=list)
    exact: bool = False
    problems: list[str] = field(default_factory=list)  # "file:line: what is wrong"


def read_list(path: Path) -> ListFile:
    return parse_list(path.read_text(encoding="utf-8-sig"), name=path.name)


def parse_list(text: str, *, name: str = "list") -> ListFile:
    """Keep every good word, and name each fault by its line."""
    parser = _Parser(name)
    for number, line in enumerate(unicodedata.normalize("NFC", text).split("\n"), start=1):
        parser.read(number, line.strip())
    return parser.found


class _Parser:
    def __init__(self, name: str) -> None:
        self.found = ListFile()
        self._name = name
        self._line = 0
        self._section: tuple[int, frozenset[str]] | None = None

    def read(self, number: int, line: str) -> None:
        self._line = number
        if not line or line.startswith("#"):
            return
        if line.startswith("@"):
            self._directive(line)
        elif line.startswith("["):
            self._start_section(line)
        elif ":" in line:
            word, _, gloss = line.partition(":")
            if not gloss.strip():
                self._problem("nothing follows the colon")
            self._word(word, gloss.strip())
        else:
            for word in _split(line):
                self._word(word, "")

    def _directive(self, line: str) -> None:
        directive, _, rest = line.partition(" ")
        values = _split(rest)
        if directive == "@exact" and not values:
            self.found.exact = True
        elif directive == "@include" and values:
            self.found.includes += values
        elif directive == "@open" and values and set(values) <= set(OPEN_CLASSES):
            self.found.open_classes += values
        else:
            self._problem(f"{line!r} is not @exact, @include with cards or @open with a class")

    def _start_section(self, line: str) -> None:
        match = _SECTION.fullmatch(line)
        if match and set(match[2].split()) <= set(PARTS_OF_SPEECH):
            self._section = int(match[1]), frozenset(match[2].split())
        else:
            self._section = None
            self._problem(f"{line!r} is not a level from 1 to 5 with parts of speech")

    def _word(self, text: str, gloss: str) -> None:
        spellings = tuple(spelling.strip() for spelling in text.split("/"))
        if self._section is None:
            self._problem(f"{text.strip()!r} is in no section")
        elif not all(_WORD.fullmatch(spelling) for spelling in spellings):
            self._problem(f"{text.strip()!r} is not one word of letters and hyphens")
        else:
            self.found.words.append(ListedWord(spellings, *self._section, gloss, self._line))

    def _problem(self, message: str) -> None:
        self.found.problems.append(f"{self._name}:{self._line}: {message}")


def _split(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]
