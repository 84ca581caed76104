"""The deck, and what a word made from a hand is worth."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from string import ascii_lowercase

from games.engine.verdicts import Points
from games.lexicon import plain_letters

BLANK = "?"
BLANK_VALUE = 1
HAND_SIZE = 7
TWIST_SIZES = range(10, 14)
LENGTH_BONUSES = {7: 10, 10: 20, 13: 30}
DAY_BONUS = 40
SHORTEST_DAY_WORD = 4
SHORTEST_DAY_WORD_WITH_BLANK = 5

Values = Sequence[int]  # of the letters a to z


@cache
def _deck_rows() -> dict[str, tuple[int, int]]:
    _, *lines = files(__package__).joinpath("deck.tsv").read_text("utf-8").splitlines()
    return {card: (int(count), int(value)) for card, count, value in map(str.split, lines)}


def deck() -> str:
    """Every card, as lower-case letters and blanks."""
    return "".join(card * count for card, (count, _) in _deck_rows().items())


def letter_values() -> tuple[int, ...]:
    return tuple(_deck_rows()[letter][1] for letter in ascii_lowercase)


def value_of(card: str, values: Values) -> int:
    return BLANK_VALUE if card == BLANK else values[ord(card) - ord("a")]


def without(cards: str, taken: str) -> str:
    for card in taken:
        cards = cards.replace(card, "", 1)
    return cards


def holds(hand: str, cards: str) -> bool:
    return not Counter(cards) - Counter(hand)


def lacking(word: str, hand: str) -> str:
    """The word's letters that no letter card covers. Hyphens and spaces need no card."""
    return without(plain_letters(word), hand)


def can_make(word: str, hand: str) -> bool:
    return len(lacking(word, hand)) <= hand.count(BLANK)


def length_bonus(letters: int) -> int:
    return max((bonus for least, bonus in LENGTH_BONUSES.items() if letters >= least), default=0)


def points_for(word: str, hand: str, values: Values, day_word: str = "") -> Points:
    """The hand must be able to make the word. Letter cards are used before blanks."""
    letters, blanks = plain_letters(word), lacking(word, hand)
    word_score = sum(value_of(card, values) for card in without(letters, blanks))
    bonus = length_bonus(len(letters))
    shortest = SHORTEST_DAY_WORD_WITH_BLANK if blanks else SHORTEST_DAY_WORD
    if is_day_word(word, day_word) and len(letters) >= shortest:
        bonus += DAY_BONUS
    return Points(word_score + BLANK_VALUE * len(blanks), bonus)


def is_day_word(word: str, day_word: str) -> bool:
    return bool(day_word) and word.replace("-", " ") == day_word.replace("-", " ")
