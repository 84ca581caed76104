"""Words, cards and spelling suggestions. Pure Python, and nothing is loaded at import."""

from games.lexicon.base import Lexicon
from games.lexicon.deck import Card, cards, level_for_grade
from games.lexicon.english.lexicon import EnglishLexicon
from games.lexicon.entries import Entry, Language, Suggestion, UnknownLanguage
from games.lexicon.loading import languages, load_lexicon
from games.lexicon.text import missing_letters, normalise, plain_letters
from games.lexicon.wordlist import WordList

__all__ = [
    "Card",
    "EnglishLexicon",
    "Entry",
    "Language",
    "Lexicon",
    "Suggestion",
    "UnknownLanguage",
    "WordList",
    "cards",
    "languages",
    "level_for_grade",
    "load_lexicon",
    "missing_letters",
    "normalise",
    "plain_letters",
]
