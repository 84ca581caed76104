"""Measures the card lists in other languages against everyday answers.

Run `python -m benchmarks.languages`. It prints totals alone unless asked, because whoever has
seen the misses can no longer amend the lists without spoiling the measure.
"""

import argparse
import csv
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from games.catalog.word_bits.judge import judge_word
from games.engine.verdicts import Verdict
from games.lexicon import Lexicon, normalise
from games.lexicon.foreign import foreign_languages, judge_translation, load_foreign

WORDS_FOLDER = Path(__file__).with_name("everyday_words")
# The cards in a group overlap by their scope (a shark is a fish and a food, and orange is a
# fruit and a color), so only a word from another group counts as being from another category.
GROUPS = (
    {"animals", "birds", "bugs", "fish", "mammals", "sea-animals", "foods"},
    {"foods", "fruits", "vegetables", "desserts", "drinks", "trees", "flowers", "colors"},
    {"body-parts"},
    {"clothes"},
    {"vehicles", "toys"},
    {"sports", "toys", "school-subjects"},
    {"family-members"},
    {"furniture"},
    {"musical-instruments"},
    {"jobs"},
    {"tools"},
    {"weather"},
    {"buildings"},
    {"shapes"},
    {"feelings"},
)


@dataclass(frozen=True, slots=True)
class Answer:
    card: str
    word: str
    translation: str


@dataclass(slots=True)
class Tally:
    name: str
    hoped_for: bool
    tried: int = 0
    accepted: int = 0
    faults: list[str] = field(default_factory=list)

    def count(self, is_accepted: bool, case: str) -> None:
        self.tried += 1
        self.accepted += is_accepted
        if is_accepted != self.hoped_for:
            self.faults.append(case)

    def __str__(self) -> str:
        share = f"{self.accepted / self.tried:.1%}" if self.tried else "none tried"
        return f"{self.name} accepted: {self.accepted} of {self.tried} ({share})"


def read_answers(path: Path) -> list[Answer]:
    with path.open(encoding="utf-8", newline="") as file:
        return [Answer(**row) for row in csv.DictReader(file, delimiter="\t")]


def measure(code: str, answers: list[Answer]) -> list[Tally]:
    lexicon, listed = load_foreign(code), foreign_languages()[code].cards
    everyday, strays = Tally("everyday words", True), Tally("words from another category", False)
    right, wrong = Tally("right translations", True), Tally("wrong translations", False)
    for position, answer in enumerate(answers):
        case = f"{answer.card}: {answer.word}"
        # A card with no list counts as a miss.
        is_accepted = answer.card in listed and _accepts(lexicon, answer.card, answer.word)
        everyday.count(is_accepted, case)
        entry = is_accepted and lexicon.card(answer.card).get(normalise(answer.word))
        if entry:
            right.count(
                judge_translation(answer.translation, entry), f"{case}, {answer.translation}"
            )
            if other := _other_translation(answers, position):
                wrong.count(judge_translation(other, entry), f"{case}, {other}")
        for card in _other_categories(answer.card):
            if card in listed:
                strays.count(_accepts(lexicon, card, answer.word), f"{card}: {answer.word}")
    return [everyday, strays, right, wrong]


def _accepts(lexicon: Lexicon, card: str, word: str) -> bool:
    return judge_word(word, lexicon=lexicon, words=lexicon.card(card)).verdict is Verdict.ACCEPTED


def _other_categories(card: str) -> Iterator[str]:
    overlapping = set[str]().union(*(group for group in GROUPS if card in group))
    if overlapping:
        yield from sorted(set[str]().union(*GROUPS) - overlapping)


def _other_translation(answers: list[Answer], position: int) -> str | None:
    """The meaning of the next word on the same card, which is the kind of thing a child guesses."""
    answer = answers[position]
    others = (*answers[position + 1 :], *answers[:position])
    on_card = (other.translation for other in others if other.card == answer.card)
    return next((other for other in on_card if other != answer.translation), None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="also list each miss")
    options = parser.parse_args()
    for path in sorted(WORDS_FOLDER.glob("*.tsv")):
        print(foreign_languages()[path.stem].name)
        for tally in measure(path.stem, read_answers(path)):
            print(f"  {tally}")
            for fault in tally.faults if options.misses else ():
                print(f"    {fault}")


if __name__ == "__main__":
    main()
