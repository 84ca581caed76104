"""Finds words that are unfit for a classroom: whole words only, but through simple disguises."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from games.lexicon.text import normalise, without_accents

_LOOKALIKES = {
    "0": "o",
    "1": "il",
    "2": "z",
    "3": "e",
    "4": "a",
    "5": "s",
    "6": "gb",
    "7": "t",
    "8": "b",
    "9": "g",
    "@": "au",
    "$": "s",
    "!": "i",
    "|": "il",
    "+": "t",
    "(": "c",
    "*": "a-z",
    "#": "a-z",
}
# Cyrillic and Greek letters that look like Latin ones.
_OTHER_ALPHABETS = str.maketrans("аеорсухіѕкαοικν", "aeopcyxiskaoikv")
_SIGNS = re.escape("".join(_LOOKALIKES))
_PIECE = re.compile(rf"(?:[^\W_]|[{_SIGNS}])+")
_LETTERS = re.compile(r"[^\W\d_]+")
_STRETCH = re.compile(r"(.)\1\1")
_LONGEST_SPACED_PIECE = 2


class Blocklist:
    """`words` holds every blocked form. `is_word` knows real words, which are never disguises."""

    def __init__(
        self, words: Iterable[str], *, is_word: Callable[[str], bool] = lambda _word: False
    ) -> None:
        self._words = frozenset("".join(_LETTERS.findall(normalise(word))) for word in words) - {""}
        self._is_word = is_word
        self._by_length: dict[int, list[str]] = defaultdict(list)
        self._by_skeleton: dict[str, list[str]] = defaultdict(list)
        for word in self._words:
            self._by_length[len(word)].append(word)
            self._by_skeleton[_skeleton(word)].append(word)

    def __contains__(self, word: str) -> bool:
        """Whether this very form is listed."""
        return word in self._words

    def matches(self, text: str) -> bool:
        text = normalise(text)
        if text.isalpha():
            return self._matches_letters(text)
        return any(self._matches_chunk(chunk) for chunk in self._chunks(text))

    def _chunks(self, text: str) -> Iterator[str]:
        """Each word, and what its pieces spell when the gaps are closed."""
        pieces = []
        for word in text.split():
            # "she'll" and "who're" are words, not two pieces or one run together.
            if self._is_word(word) and word not in self._words:
                pieces.append(word)
            else:
                found = _PIECE.findall(word)
                yield "".join(found)
                pieces += found
        yield from pieces
        for is_short, run in groupby(pieces, lambda piece: len(piece) <= _LONGEST_SPACED_PIECE):
            if is_short:
                yield from self._spaced_out(list(run))
        # Real words side by side spell nothing new: "pen is" is innocent.
        if not all(len(piece) > 1 and self._is_word(piece) for piece in pieces):
            yield "".join(pieces)

    def _spaced_out(self, pieces: list[str]) -> Iterator[str]:
        if any(len(piece) == 1 for piece in pieces):
            yield "".join(pieces)
            if pieces[0] in {"a", "i"}:
                yield "".join(pieces[1:])

    def _matches_chunk(self, chunk: str) -> bool:
        if chunk.isalpha():
            return self._matches_letters(chunk)
        runs = _LETTERS.findall(chunk)
        if not runs or self._is_word(chunk):
            return False
        if len(runs) == 1 and self._matches_letters(runs[0]):
            return True
        return self._matches_signs(chunk) or self._matches_signs(chunk.strip("!*#(+|"))

    def _matches_letters(self, word: str) -> bool:
        if word in self._words:
            return True
        if self._is_word(word):
            return False
        plain = without_accents(word).translate(_OTHER_ALPHABETS)
        if plain in self._words:
            return True
        if not _STRETCH.search(plain):
            return False
        return any(
            all(typed >= listed for typed, listed in zip(_runs(plain), _runs(other), strict=True))
            for other in self._by_skeleton.get(_skeleton(plain), ())
        )

    def _matches_signs(self, chunk: str) -> bool:
        listed = self._by_length.get(len(chunk))
        if not listed or "'" in chunk:
            return False
        pattern = re.compile(
            "".join(
                f"[{_LOOKALIKES[sign]}]" if sign in _LOOKALIKES else re.escape(sign)
                for sign in without_accents(chunk)
            )
        )
        return any(map(pattern.fullmatch, listed))


def _skeleton(word: str) -> str:
    return "".join(letter for letter, _ in groupby(word))


def _runs(word: str) -> list[int]:
    return [len(list(run)) for _, run in groupby(word)]
