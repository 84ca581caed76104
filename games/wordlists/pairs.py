"""Read what a teacher types for a card: words, or words with their English."""

import re
import unicodedata

from games.lexicon import Lexicon, normalise
from games.models.cards import LONGEST_TRANSLATIONS
from games.wordlists.reader import LETTER_LIMIT, WORD_LIMIT, WordListError

_BULLET = re.compile(r"^\s*(?:\d{1,3}[.)]|[-*•])\s+")
# The plainest separator on a line wins, so "cão, cães = dog" is not cut at its comma.
_SEPARATORS = tuple(map(re.compile, (r"\t", r"=|:|→", r" [-\u2013\u2014] ", r"[,;]", r" {2,}")))
_LIST_MARKS = re.compile(r"[,;/\t]")


def split_words(text: str) -> list[str]:
    """Words on separate lines or between commas, with no check of their spelling."""
    parts = (_BULLET.sub("", part) for part in re.split(r"[,;\t\r\n]", text))
    words = list(dict.fromkeys(filter(None, map(normalise, parts))))
    _check_count(len(words))
    for word in words:
        _check_word(word)
    return words


def read_pairs(text: str, lexicon: Lexicon) -> dict[str, tuple[str, ...]]:
    """One word a line, then its English. Raises WordListError, which names the line at fault."""
    lines = [_BULLET.sub("", line).strip() for line in text.splitlines() if line.strip()]
    _check_count(len(lines))
    pairs: dict[str, tuple[str, ...]] = {}
    for line in lines:
        given, english = _split_pair(line)
        for word in split_words(given.replace("/", ",")):
            word = lexicon.without_article(word)
            if lexicon.is_blocked(word):
                raise WordListError(f"The games never accept “{word}”, so take it out.")
            if not english and not lexicon.entry(word).translations:
                raise WordListError(f"“{word}” needs its English, written as: {word} = meaning.")
            pairs[word] = tuple(dict.fromkeys((*pairs.get(word, ()), *english)))
            if len(", ".join(pairs[word])) > LONGEST_TRANSLATIONS:
                raise WordListError(
                    f"The English for “{word}” may have {LONGEST_TRANSLATIONS} characters at most."
                )
    return pairs


def _split_pair(line: str) -> tuple[str, list[str]]:
    for separator in _SEPARATORS:
        given, *rest = separator.split(line, maxsplit=1)
        if rest:
            meanings = (" ".join(each.split()) for each in _LIST_MARKS.split(rest[0]))
            return given, [each for each in meanings if each]
    return line, []


def _check_count(count: int) -> None:
    if not count:
        raise WordListError("No words were found, so put one word on each line.")
    if count > WORD_LIMIT:
        raise WordListError(f"That is more than {WORD_LIMIT} words, so add them in parts.")


def _check_word(word: str) -> None:
    if len(word) > LETTER_LIMIT:
        raise WordListError(f"“{word[:20]}…” is too long: a word may have {LETTER_LIMIT} letters.")
    if not (any(map(str.isalpha, word)) and all(map(_is_latin, word))):
        raise WordListError(
            f"“{word}” cannot be played: a word may hold only Latin letters, with any accents, "
            "apostrophes and hyphens."
        )


def _is_latin(sign: str) -> bool:
    kinds = ("LATIN ", "COMBINING ", "MODIFIER LETTER ")
    return sign in " '-·" or unicodedata.name(sign, "").startswith(kinds)
