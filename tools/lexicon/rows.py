"""The rows of each card, and of the clean set."""

from collections.abc import Iterator

from games.lexicon.deck import cards
from games.lexicon.english.blocked import EnglishBlocklist
from games.lexicon.english.datafile import CardRows, Row, Trait, part_bits
from games.lexicon.listfile import ListedWord
from tools.lexicon.lists import RunTogether
from tools.lexicon.senses import CardWord, everyday_senses
from tools.lexicon.vocabulary import Vocabulary

# These cards are about a word's shape or sound, so every sense of the word is within scope.
_ANY_SENSE = {"any-word", "homophones", "compound-words", "words-with-prefixes"}


class RowMaker:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._blocklist = EnglishBlocklist(vocabulary.words.__contains__)
        self._clean = everyday_senses(vocabulary)
        self._clean_heads = {word.spellings[0].lower() for _, word in self._clean}

    def card(self, card_id: str) -> CardRows:
        listed = self._vocabulary.lists.by_card[card_id]
        lines = [(card_id, word) for word in listed.words]
        if "any" in listed.open_classes:
            own = {word.spellings[0] for word in listed.words if word.gloss}
            lines = [
                (card_id, word) for word in listed.words if word.gloss or not self._is_clean(word)
            ]
            lines += [
                (source, word)
                for source, word in self._clean
                if word.spellings[0] not in own and word.spellings[0] in self._vocabulary.words
            ]
        rows = [self._row(source, word, card_id in _ANY_SENSE) for source, word in lines]
        rows += [
            self._run_together_row(card_id, name)
            for name in self._vocabulary.lists.run_together[card_id]
        ]
        return CardRows(_best_last(rows), listed.includes, listed.open_classes)

    def clean(self) -> CardRows:
        rows = _best_last([self._row(card_id, word) for card_id, word in self._clean])
        return CardRows(rows, other_senses=list(self._other_senses(rows)))

    def _other_senses(self, rows: list[Row]) -> Iterator[Row]:
        """Forms that only a word's second sense has: a fly is an insect, but "flying" is clean."""
        taken = {form for row in rows for form in (row.display.lower(), *row.forms)}
        taken |= self._vocabulary.never_shown
        senses = (line for line in self._vocabulary.lists.words() if line[1].gloss)
        for card_id, word in sorted(senses, key=_plainest_first):
            row = self._row(card_id, word)
            # A second sense's -er form is mostly a freak: "hurter", "minter".
            row.forms = {
                form: parts
                for form, parts in row.forms.items()
                if form not in taken and parts != Trait.ADJECTIVE
            }
            if row.forms:
                taken.update(row.forms)
                yield row

    def _run_together_row(self, card_id: str, name: RunTogether) -> Row:
        row = self._row(card_id, name.word)
        row.lemma = self._vocabulary.lemma(name.head, name.word.parts_of_speech)
        row.run_together = True
        return row

    def _is_clean(self, word: ListedWord) -> bool:
        return word.spellings[0].lower() in self._clean_heads

    def _row(self, card_id: str, word: ListedWord, any_sense: bool = False) -> Row:
        vocabulary = self._vocabulary
        display = word.spellings[0]
        head = display.lower()
        listed = {spelling.lower() for spelling in word.spellings}
        forms = {}
        for form, parts in vocabulary.family(card_id, word).items():
            if form in listed or form not in self._blocklist:
                wider = vocabulary.grammar.parts(form) if any_sense else set()
                forms[form] = part_bits(frozenset(parts | wider))
        lemma = vocabulary.lemma(head, word.parts_of_speech)
        parts_bits = forms.pop(head)
        return Row(
            display,
            "" if lemma == head else lemma,
            word.level,
            parts_bits,
            word.gloss,
            dict(sorted(forms.items())),
        )


def _plainest_first(sense: CardWord) -> tuple[int, bool]:
    card_id, word = sense
    return word.level, cards()[card_id].kind == "theme"


def _best_last(rows: list[Row]) -> list[Row]:
    """Where two headwords share a form, such as "leaves", the later row has it."""
    return sorted(
        rows, key=lambda row: (not row.run_together, bool(row.meaning), -row.level, row.display)
    )
