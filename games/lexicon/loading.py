"""Hands out each language's lexicon, loading it once."""

from collections.abc import Mapping
from functools import cache
from threading import Lock
from typing import Literal, overload

from games.lexicon.base import Lexicon
from games.lexicon.deck import cards
from games.lexicon.english.lexicon import EnglishLexicon
from games.lexicon.entries import Language

_loading = Lock()


@overload
def load_lexicon(language: Literal["en"] = "en") -> EnglishLexicon: ...
@overload
def load_lexicon(language: str) -> Lexicon: ...
def load_lexicon(language: str = "en") -> Lexicon:
    """The lexicon for a language code. Raises UnknownLanguage."""
    if language == "en":
        with _loading:
            return _english()
    # Imported here because the other languages build on this package.
    from games.lexicon.foreign import load_foreign

    return load_foreign(language)


def languages() -> Mapping[str, Language]:
    """Every language by its code, English first. No words are loaded."""
    from games.lexicon.foreign import foreign_languages

    english = Language("en", "English", "English", "", frozenset(cards()))
    return {"en": english, **foreign_languages()}


@cache
def _english() -> EnglishLexicon:
    return EnglishLexicon()
