"""How often the word that a child meant comes first."""

import random
from collections.abc import Iterator, Sequence

from benchmarks.judge import checkers
from benchmarks.judge.evaluation import Misspelling
from benchmarks.judge.tally import Tally
from games.catalog.word_bits.judge import judge_word
from games.catalog.word_bits.rolls import possible_rolls
from games.engine.verdicts import Judgement
from games.lexicon import Card, cards, load_lexicon, missing_letters
from games.lexicon.spelling import judge_spelling


def count_without_a_card(errors: Sequence[Misspelling], tally: Tally) -> None:
    for error in errors:
        ruling = judge_spelling(error.typed, lexicon=load_lexicon())
        _count_places("Spellroom", error, ruling.intended, tally)
        if ruling.intended:
            _count_sureness("No card", error, ruling, tally)
    for name, command in checkers.installed().items():
        offered = checkers.suggestions(command, [error.typed for error in errors])
        for error, words in zip(errors, offered, strict=True):
            _count_places(name, error, words, tally)


def count_with_a_card(errors: Sequence[Misspelling], tally: Tally) -> None:
    """Each error is tried on every card that takes its word, and counts once in all."""
    lexicon, rng = load_lexicon(), random.Random(0)
    for error in errors:
        for kind, fitting in _cards_for(error.intended):
            firsts, with_dice = 0, 0
            for card in fitting:
                words = lexicon.card(card.id)
                ruling = judge_word(error.typed, lexicon=lexicon, words=words)
                firsts += ruling.intended[:1] == (error.intended,)
                if ruling.intended and not words.is_open:
                    _count_sureness(kind, error, ruling, tally)
                letters = _roll_for(error.intended, card.dice, rng)
                ruling = judge_word(error.typed, lexicon=lexicon, words=words, letters=letters)
                with_dice += ruling.intended[:1] == (error.intended,)
            tally.count(f"{kind}, first", error.intended, firsts / len(fitting))
            tally.count(f"{kind} and dice, first", error.intended, with_dice / len(fitting))


def count_false_alarms(errors: Sequence[Misspelling], tally: Tally) -> None:
    """An error tried on a card that does not take its word should not pass for an answer."""
    lexicon, rng = load_lexicon(), random.Random(0)
    for error in errors:
        others = [words for words in map(lexicon.card, cards()) if not words.get(error.intended)]
        ruling = judge_word(error.typed, lexicon=lexicon, words=rng.choice(others))
        tally.count("On the wrong card, given a spelling", error.intended, bool(ruling.intended))


def _count_sureness(kind: str, error: Misspelling, ruling: Judgement, tally: Tally) -> None:
    sureness = "doubtful" if ruling.doubtful else "not doubtful"
    first = ruling.intended[0] == error.intended
    tally.count(f"{kind}, first when {sureness}", error.intended, first)


def _count_places(name: str, error: Misspelling, words: Sequence[str], tally: Tally) -> None:
    tally.count(f"No card, first, {name}", error.intended, error.intended in words[:1])
    tally.count(f"No card, top three, {name}", error.intended, error.intended in words[:3])


def _cards_for(word: str) -> Iterator[tuple[str, list[Card]]]:
    lexicon = load_lexicon()
    taking = [card for card in cards().values() if lexicon.card(card.id).get(word)]
    groups = {
        "With a listed card": [card for card in taking if not lexicon.card(card.id).is_open],
        "With an open card": [card for card in taking if lexicon.card(card.id).is_open],
    }
    return ((kind, group) for kind, group in groups.items() if group)


def _roll_for(word: str, dice: int, rng: random.Random) -> str:
    for count in range(dice, 0, -1):
        if held := [roll for roll in possible_rolls(count) if not missing_letters(word, roll)]:
            return rng.choice(held)
    return ""
