"""A built dictionary: sorted rows in small compressed blocks, read only as they are needed.

The file is a zip archive of text blocks, each named for its first key. A row is
`key TAB word TAB readings`. The key is the word without accents, and the word is left out when
it is the same. A reading is a kind, `<` and the word's lemma, or a kind, `>` and its forms.
Related words are written as the number of letters to cut and the ending to add.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from threading import Lock
from zipfile import ZipFile

from rapidfuzz.distance import Prefix

from games.lexicon.text import without_accents

# "word" is an ordinary word whose part of speech the source does not give.
KINDS = {
    "n": "noun",
    "v": "verb",
    "j": "adjective",
    "r": "adverb",
    "w": "word",
    "N": "name",
    "A": "abbreviation",
}
NOT_ORDINARY = frozenset({"name", "abbreviation"})
_BLOCKS_KEPT = 48


@dataclass(frozen=True, slots=True)
class Reading:
    """One way to take a word."""

    kind: str
    lemma: str
    coded_forms: str = ""

    @property
    def forms(self) -> list[str]:
        """The other forms, which only the lemma's own row holds."""
        return [decode(self.lemma, code) for code in self.coded_forms.split(",") if code]


def shared_start(word: str, other: str) -> int:
    """How many letters the two begin with in common."""
    return Prefix.similarity(word, other)


def encode(word: str, related: str) -> str:
    shared = shared_start(word, related)
    return f"{len(word) - shared}{related[shared:]}"


def decode(word: str, code: str) -> str:
    ending = code.lstrip("0123456789")
    return word[: len(word) - int(code.removesuffix(ending))] + ending


class Dictionary:
    def __init__(self, path: Path) -> None:
        self._archive = ZipFile(path)
        self._first_keys = sorted(self._archive.namelist())
        self._lock = Lock()
        self._block = lru_cache(maxsize=_BLOCKS_KEPT)(self._read_block)

    def __contains__(self, word: str) -> bool:
        """Whether it is an ordinary word."""
        return any(found == word and _is_ordinary(coded) for found, coded in self._rows(word))

    def readings(self, word: str) -> list[Reading]:
        return [
            _reading(word, code)
            for found, coded in self._rows(word)
            if found == word
            for code in coded.split()
        ]

    def spelled_like(self, words: Iterable[str]) -> Iterator[str]:
        """The ordinary words that differ from any of these in accents at most."""
        for word in sorted(words):  # In order, each block is unpacked once.
            yield from (found for found, coded in self._rows(word) if _is_ordinary(coded))

    def _rows(self, word: str) -> Iterator[tuple[str, str]]:
        key = without_accents(word)
        if not key.isprintable():
            return
        block = self._block(max(bisect_right(self._first_keys, key) - 1, 0))
        opening = f"\n{key}\t".encode()
        start = block.find(opening)
        while start >= 0 and block.startswith(opening, start):
            end = block.index(b"\n", start + 1)
            found, _, coded = block[start + len(opening) : end].decode().partition("\t")
            yield found or key, coded
            start = end

    def _read_block(self, number: int) -> bytes:
        with self._lock:
            return b"\n" + self._archive.read(self._first_keys[number])


def _is_ordinary(coded: str) -> bool:
    # Readings are sorted with the capitals of names and abbreviations last.
    return coded[0].islower()


def _reading(word: str, code: str) -> Reading:
    kind = KINDS[code[0]]
    if code[1:2] == "<":
        return Reading(kind, decode(word, code[2:]))
    return Reading(kind, word, code[2:])
