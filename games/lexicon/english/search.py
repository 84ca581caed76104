"""Finds the few dozen words that are worth weighing against a typed string."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from rapidfuzz import fuzz, process

from games.lexicon.english.datafile import FIRST_UNIT_CODE, DataFile, Trait
from games.lexicon.english.dictionary import Dictionary, Lines
from games.lexicon.english.sounds import Unit, read_aloud, sound_key
from games.lexicon.text import without_accents

_LEAST_LIKENESS = 40
_EVERYDAY_WORDS = 1500
_COMMON_WORDS = 9000
_STARTS = (
    {"ph": "f", "kn": "n", "gn": "n", "wr": "r", "k": "c", "q": "c", "j": "g"}
    | dict.fromkeys(("ps", "ce", "ci", "cy"), "s")
    | dict.fromkeys("aeiou", "a")
)


class Pronouncer:
    """A word's units, and its outline: its letters, then its sound key."""

    def __init__(self, data: DataFile, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._coded = Lines(data.text("units"))
        self._outlines = [""] * len(dictionary.words)
        names = data.text("unit-names").split("\n")
        self._units = {
            chr(code): Unit(*name.split(":")) for code, name in enumerate(names, FIRST_UNIT_CODE)
        }
        self._keys = {ord(code): sound_key(unit.sound) for code, unit in self._units.items()}

    def units(self, word: str) -> list[Unit]:
        line = self._dictionary.line(word)
        coded = "" if line is None else self._coded[line]
        return [self._units[code] for code in coded] or read_aloud(without_accents(word))

    def outline(self, word: str) -> str:
        line = self._dictionary.line(word)
        return guessed_outline(word) if line is None else self.outline_at(line)

    def outline_at(self, line: int) -> str:
        """Kept once made, so that the library and every card share one copy."""
        if not self._outlines[line]:
            word, key = self._dictionary.words[line], self._coded[line].translate(self._keys)
            self._outlines[line] = word + key if key else guessed_outline(word)
        return self._outlines[line]


def guessed_outline(word: str) -> str:
    plain = without_accents(word)
    return plain + "".join(sound_key(unit.sound) for unit in read_aloud(plain))


class Shelf:
    """Words searched together. One scan of their outlines compares both letters and sound."""

    def __init__(self, words: Iterable[str], outlines: Iterable[str]) -> None:
        self._words = list(words)
        self._outlines = list(outlines)

    def nearest(self, outline: str, limit: int) -> list[str]:
        found = process.extract(
            outline, self._outlines, scorer=fuzz.ratio, limit=limit, score_cutoff=_LEAST_LIKENESS
        )
        return [self._words[position] for _, _, position in found]


class Library:
    """The whole vocabulary, shelved so that common words are never crowded out by rare ones."""

    def __init__(self, dictionary: Dictionary, pronouncer: Pronouncer) -> None:
        def shelf(lines: list[int]) -> Shelf:
            words = [dictionary.words[line] for line in lines]
            return Shelf(words, map(pronouncer.outline_at, lines))

        lines = dictionary.commonest_first(Trait.SUGGESTIBLE)
        self._everyday = shelf(lines[:_EVERYDAY_WORDS])
        self._common = shelf(lines[_EVERYDAY_WORDS:_COMMON_WORDS])
        by_start = defaultdict(list)
        for line in lines[_COMMON_WORDS:]:
            by_start[_start(dictionary.words[line])].append(line)
        self._rare = {start: shelf(group) for start, group in by_start.items()}

    def shelves(self, typed: str) -> Iterator[Shelf]:
        """A rare word is sought only among those that start as the typed string does."""
        yield self._everyday
        yield self._common
        if rare := self._rare.get(_start(typed)):
            yield rare


def _start(word: str) -> str:
    return _STARTS.get(word[:2]) or _STARTS.get(word[:1], word[:1])
