"""The words that Word Bits itself offers: a hint, pictured choices, and one that nobody found."""

import random
from collections.abc import Collection, Sequence
from functools import cache
from importlib.resources import files

from games.catalog.library import Library
from games.lexicon import Entry, WordList, missing_letters

PICTURE_CHOICES = 3
LONG_WORD = 6


@cache
def _pictured() -> frozenset[str]:
    return frozenset(files("games.lexicon").joinpath("pictured.txt").read_text("utf-8").split())


def picture_of(entry: Entry) -> str:
    english = entry.translations[0] if entry.translations else entry.word
    return f"word-{english}" if english in _pictured() else ""


def pictured_words(words: WordList) -> list[Entry]:
    return [entry for entry in words.headwords if picture_of(entry)]


def showable_answers(
    library: Library, card: str, language: str, letters: str, focus: str, level: int
) -> list[Entry]:
    words = library.words(card, language)
    answers = words.answers(letters, level=level, part_of_speech=focus or None)
    return [entry for entry in answers if library.is_showable(entry.word, language)]


def easiest(answers: Sequence[Entry], used: Collection[str], seed: str) -> Entry | None:
    """The same word on every refresh, since the seed names the round."""
    fresh = _shuffled(answers, used, seed)
    return min(
        fresh, key=lambda e: (not explanation(e), e.level, len(e.word) > LONG_WORD), default=None
    )


def gem(answers: Sequence[Entry], found: Collection[str], seed: str) -> Entry | None:
    """The least familiar word that the grade could learn, with a meaning to show."""
    fresh = _shuffled(answers, found, seed)
    return max(fresh, key=lambda entry: (bool(explanation(entry)), entry.level), default=None)


def picture_choices(
    answers: Sequence[Entry], letters: str, used: Collection[str], seed: str
) -> list[Entry]:
    """Pictured words come first, and among them those that also hold the room's letters."""
    fresh = _shuffled(answers, used, seed)
    fresh.sort(
        key=lambda e: (
            not picture_of(e),
            bool(missing_letters(e.word, letters)),
            len(e.word) > LONG_WORD,
        )
    )
    return fresh[:PICTURE_CHOICES]


def explanation(entry: Entry) -> str:
    return ", ".join(entry.translations[:2]) or entry.meaning


def _shuffled(answers: Sequence[Entry], used: Collection[str], seed: str) -> list[Entry]:
    fresh = [entry for entry in answers if entry.lemma not in used]
    random.Random(seed).shuffle(fresh)
    return fresh
