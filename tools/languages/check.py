"""Checks a language's card lists against its dictionary, and their translations against English."""

from collections.abc import Iterator

from games.lexicon.deck import cards
from games.lexicon.foreign.folder import Folder
from games.lexicon.foreign.lexicon import ForeignLexicon
from games.lexicon.foreign.vocabulary import translations_of
from games.lexicon.listfile import ListedWord, ListFile, read_list
from games.lexicon.loading import load_lexicon
from games.lexicon.text import normalise, without_accents

EXTRA_WORDS_FILE = "extra-words.txt"
_ENGLISH_MARK = "en:"


def problems(folder: Folder) -> list[str]:
    """Each fault, with its file and line."""
    return list(_Checker(folder).problems())


class _Checker:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._lexicon = ForeignLexicon(folder)
        self._blocked = self._lexicon.blocked_forms()
        self._reviewed = set(map(normalise, folder.listed(EXTRA_WORDS_FILE)))

    def problems(self) -> Iterator[str]:
        for card_id in self._folder.prompts.keys() - cards().keys():
            yield f"prompts.tsv: there is no card {card_id!r}"
        for card_id, path in self._folder.card_files.items():
            file = read_list(path)
            yield from file.problems
            yield from (f"{path.name}: {fault}" for fault in self._card_faults(card_id, file))
            for listed in file.words:
                for fault in (*self._word_faults(listed), *self._translation_faults(listed)):
                    yield f"{path.name}:{listed.line}: {fault}"

    def _card_faults(self, card_id: str, file: ListFile) -> Iterator[str]:
        if card_id not in self._folder.prompts:
            yield "prompts.tsv has no such card"
        for included in file.includes:
            if included not in self._folder.card_files:
                yield f"it includes {included!r}, which has no list"
        for open_class in file.open_classes:
            if open_class not in self._folder.settings.get("open_classes", ()):
                yield f"this language's dictionary cannot tell the class {open_class!r}"

    def _word_faults(self, listed: ListedWord) -> Iterator[str]:
        for word in map(normalise, listed.spellings):
            if word in self._blocked:
                yield f"{word!r} is on the blocklist"
            elif not self._lexicon.dictionary.readings(word) and word not in self._reviewed:
                near = ", ".join(self._lexicon.dictionary.spelled_like([word]))
                yield f"{word!r} is not in the dictionary" + (f" (it has {near})" if near else "")

    def _translation_faults(self, listed: ListedWord) -> Iterator[str]:
        if not translations_of(listed):
            yield f"{listed.spellings[0]!r} has no translation"
        for translation in map(normalise, translations_of(listed)):
            if load_lexicon().is_blocked(translation):
                yield f"the translation {translation!r} is blocked in English"
            for word in translation.split():
                if not _is_english(word) and _ENGLISH_MARK + word not in self._reviewed:
                    yield f"{word!r} is not English"


def _is_english(word: str) -> bool:
    lexicon = load_lexicon()
    return any(
        all(
            lexicon.is_word(piece) or lexicon.is_name(piece) or lexicon.is_abbreviation(piece)
            for piece in pieces
        )
        for pieces in ([word], without_accents(word).removesuffix("'s").split("-"))
    )
