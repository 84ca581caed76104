"""Turns the data file's rows into word lists."""

from collections.abc import Callable, Iterable

from games.lexicon.english.datafile import PARTS_BY_BITS, Row, Trait
from games.lexicon.english.dictionary import Dictionary
from games.lexicon.entries import Entry
from games.lexicon.wordlist import WordList

OPEN_TRAITS = {
    "verb": Trait.VERB,
    "adjective": Trait.ADJECTIVE,
    "adverb": Trait.ADVERB,
    "past-tense": Trait.PAST,
    "homophone": Trait.HOMOPHONE,
    "any": Trait.WORD,
}
# An open class that is itself a part of speech fixes the card's sense of a word.
OPEN_PARTS = {"verb": "verb", "adjective": "adjective", "adverb": "adverb", "past-tense": "verb"}


def read_rows(
    rows: Iterable[Row], dictionary: Dictionary, included: Iterable[WordList] = ()
) -> tuple[list[Entry], dict[str, Entry]]:
    """The headwords and all the forms. A card's own line wins over an included one."""
    headwords: dict[str, Entry] = {}
    forms: dict[str, Entry] = {}
    for other in included:
        _keep_plainest(headwords, other.headwords)
        _keep_plainest(forms, filter(None, map(other.get, other.forms())))
    for row in rows:
        head, *others = _entries(row, dictionary.shared)
        headwords[head.word] = head
        forms.update((form.word, form) for form in others)
    return list(headwords.values()), forms | headwords


def _entries(row: Row, shared: Callable[[str], str]) -> list[Entry]:
    head = shared(row.display.lower())
    lemma = shared(row.lemma or head)
    return [
        Entry(
            word=shared(word),
            lemma=lemma,
            display=shared(cased_like(word, row.display)),
            level=row.level,
            parts_of_speech=PARTS_BY_BITS[parts],
            meaning=row.meaning,
        )
        for word, parts in ((head, row.parts), *row.forms.items())
    ]


def cased_like(form: str, display: str) -> str:
    """A form with its headword's capitals: "Martians" from "Martian"."""
    if display.islower():
        return form
    if form.startswith(display.lower()):
        return display + form[len(display) :]
    return form.capitalize()


def _keep_plainest(kept: dict[str, Entry], entries: Iterable[Entry]) -> None:
    for entry in entries:
        rival = kept.setdefault(entry.word, entry)
        if (not entry.meaning, entry.level) < (not rival.meaning, rival.level):
            kept[entry.word] = entry
