"""Languages other than English. Each is a folder of data, which docs/languages.md describes."""

from collections.abc import Mapping
from functools import cache, lru_cache
from types import MappingProxyType

from games.lexicon.deck import cards
from games.lexicon.entries import Language, UnknownLanguage
from games.lexicon.foreign.custom import CustomLexicon, is_language_code
from games.lexicon.foreign.folder import folders
from games.lexicon.foreign.lexicon import ForeignLexicon
from games.lexicon.foreign.translation import judge_translation

__all__ = [
    "custom_lexicon",
    "foreign_languages",
    "is_language_code",
    "judge_translation",
    "load_foreign",
    "prompt_in",
]


@cache
def foreign_languages() -> Mapping[str, Language]:
    """Every language that has a folder, by its code. No words are loaded."""
    return MappingProxyType({code: folder.language for code, folder in folders().items()})


@cache
def load_foreign(code: str) -> ForeignLexicon:
    if code not in folders():
        raise UnknownLanguage(code)
    return ForeignLexicon(folders()[code])


@lru_cache(maxsize=64)
def custom_lexicon(code: str) -> CustomLexicon | ForeignLexicon:
    """The lexicon for a teacher's own cards in any language, with a folder or without."""
    if code in folders():
        return load_foreign(code)
    if not is_language_code(code):
        raise UnknownLanguage(code)
    return CustomLexicon(code)


def prompt_in(card_id: str, language: str) -> str | None:
    """The card's prompt in that language, if it has one."""
    if language == "en":
        return cards()[card_id].prompt if card_id in cards() else None
    folder = folders().get(language)
    return folder.prompts.get(card_id) if folder else None
