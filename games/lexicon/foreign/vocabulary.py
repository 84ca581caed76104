"""A language's card lists, read from their text files."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from games.lexicon.deck import RARE_LEVEL
from games.lexicon.entries import Entry
from games.lexicon.foreign.folder import Folder
from games.lexicon.listfile import ListedWord, ListFile, read_list
from games.lexicon.text import normalise


@dataclass(frozen=True, slots=True)
class Listing:
    """A headword on one card."""

    entry: Entry
    spellings: tuple[str, ...]  # normalised, the headword first
    is_exact: bool


def translations_of(listed: ListedWord) -> tuple[str, ...]:
    return tuple(item.strip() for item in listed.gloss.split(",") if item.strip())


class Vocabulary:
    def __init__(self, folder: Folder) -> None:
        self._files = folder.card_files

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """Every listed spelling in its most familiar sense, with the translations of all."""
        found: dict[str, Entry] = {}
        for path in self._files.values():
            for listing in _listings(read_list(path)):
                for word in listing.spellings:
                    entry = as_form(listing.entry, word)
                    found[word] = _merged(found[word], entry) if word in found else entry
        return found

    def card(self, card_id: str) -> tuple[list[Listing], list[str]]:
        """The card's words, with those that it includes, and its open classes."""
        file = read_list(self._files[card_id])
        found: dict[str, Listing] = {}
        for source in self._with_includes(file, {card_id}):
            own: dict[str, Listing] = {}
            for listing in _listings(source):
                word = listing.entry.word
                if word in own:
                    listing = replace(own[word], entry=_merged(own[word].entry, listing.entry))
                own[word] = listing
            found = own | found
        return [self._with_every_translation(item) for item in found.values()], file.open_classes

    def _with_includes(self, file: ListFile, seen: set[str]) -> Iterator[ListFile]:
        yield file
        for card_id in file.includes:
            if card_id in self._files and card_id not in seen:
                seen.add(card_id)
                yield from self._with_includes(read_list(self._files[card_id]), seen)

    def _with_every_translation(self, listing: Listing) -> Listing:
        """The card's own come first, but a child who gives another meaning is right too."""
        entry = listing.entry
        every = (*entry.translations, *self.entries.get(entry.word, entry).translations)
        return replace(listing, entry=replace(entry, translations=tuple(dict.fromkeys(every))))


def as_form(entry: Entry, word: str) -> Entry:
    """The entry for another form or spelling, which keeps the headword's capitals."""
    if word == entry.word:
        return entry
    if word.startswith(entry.word):
        display = entry.display + word.removeprefix(entry.word)
    else:
        display = word.title() if entry.display[:1].isupper() else word
    return Entry(
        word,
        entry.lemma,
        display,
        entry.level,
        entry.parts_of_speech,
        entry.meaning,
        entry.translations,
    )


def _listings(file: ListFile) -> Iterator[Listing]:
    for listed in file.words:
        spellings = tuple(map(normalise, listed.spellings))
        translations = translations_of(listed)
        entry = Entry(
            word=spellings[0],
            lemma=spellings[0],
            display=listed.spellings[0],
            level=listed.level,
            parts_of_speech=listed.parts_of_speech,
            meaning=", ".join(translations) if listed.level < RARE_LEVEL else "",
            translations=translations,
        )
        yield Listing(entry, spellings, file.exact)


def _merged(first: Entry, second: Entry) -> Entry:
    if second.level < first.level:
        first, second = second, first
    parts = first.parts_of_speech
    return replace(
        first,
        parts_of_speech=parts
        if second.parts_of_speech <= parts
        else parts | second.parts_of_speech,
        translations=tuple(dict.fromkeys((*first.translations, *second.translations))),
    )
