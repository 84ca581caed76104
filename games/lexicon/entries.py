"""The small values that a lexicon hands out."""

from dataclasses import dataclass

PARTS_OF_SPEECH = ("noun", "verb", "adjective", "adverb", "other")


@dataclass(frozen=True, slots=True)
class Entry:
    """One form of a word, in one sense."""

    word: str  # normalised
    lemma: str  # shared by a word's inflections and spellings
    display: str  # with its capital: "Mars"
    level: int  # 1 is known at seven, 4 at thirteen, and 5 is rarer
    parts_of_speech: frozenset[str] = frozenset()
    meaning: str = ""  # empty unless the word is clean in this sense
    translations: tuple[str, ...] = ()  # into English, best first
    run_together: bool = False  # "polarbear": it scores on its card, but is never taught


@dataclass(frozen=True, slots=True)
class Suggestion:
    word: str
    score: float  # the estimated chance, from 0 to 1, that this is what was meant


@dataclass(frozen=True, slots=True)
class Language:
    code: str
    name: str
    native_name: str
    accent_keys: str
    cards: frozenset[str]


class UnknownLanguage(LookupError):
    """No lexicon has this code."""
