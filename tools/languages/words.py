"""The words of a dictionary while it is being built."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from games.lexicon.text import without_accents

_ONE_WORD = re.compile(r"[a-z]+(-[a-z]+)*")
_VOWEL = re.compile("[aeiouy]")


def is_one_word(text: str) -> bool:
    """Latin letters and hyphens alone: no digit, apostrophe or raised letter."""
    is_plain = unicodedata.normalize("NFKC", text) == text
    return is_plain and _ONE_WORD.fullmatch(without_accents(text)) is not None


class Words:
    def __init__(self) -> None:
        self.families: dict[tuple[str, str], set[str]] = defaultdict(set)  # by lemma and kind
        self.loose: dict[str, set[str]] = defaultdict(set)  # by kind, with no known lemma

    def add(self, word: str, kind: str = "word") -> None:
        if is_one_word(word):
            self.loose[_true_kind(word, kind)].add(word.lower())

    def add_family(self, lemma: str, kind: str, forms: Iterable[str]) -> None:
        kept = {form.lower() for form in forms if is_one_word(form)}
        true_kind = _true_kind(lemma, kind)
        if true_kind in {"name", "abbreviation"}:
            self.loose[true_kind] |= kept
        elif is_one_word(lemma):
            self.families[lemma.lower(), kind] |= kept

    def of_kinds(self, *kinds: str) -> set[str]:
        found = set[str]().union(*(self.loose[kind] for kind in kinds))
        for (lemma, kind), forms in self.families.items():
            if kind in kinds:
                found.add(lemma)
                found |= forms
        return found


def _true_kind(word: str, kind: str) -> str:
    """Capitals or a lack of vowels mark an abbreviation, whatever the source calls it."""
    is_shouted = len(word) > 1 and word.isupper()
    return "abbreviation" if is_shouted or not _VOWEL.search(without_accents(word)) else kind
