import random
from itertools import permutations

import pytest

from games.catalog.word_bits.rolls import DICE, live_roll
from games.lexicon import Entry, WordList, cards, level_for_grade, load_lexicon, missing_letters


def listed(*words, level=1, part="noun"):
    return WordList(Entry(word, word, word, level, frozenset({part})) for word in words)


def roll(*word_lists, seed=0, **options):
    return live_roll(word_lists, rng=random.Random(seed), **{"dice": 2, "level": 1} | options)


def dice_can_show(letters):
    return any(
        all(letter in die for letter, die in zip(letters, dice, strict=True))
        for dice in permutations(DICE, len(letters))
    )


def test_there_are_four_dice_of_six_faces():
    assert [len(die) for die in DICE] == [6, 6, 6, 6]


@pytest.mark.parametrize("card", cards().values(), ids=list(cards()))
def test_every_grade_is_dealt_rolls_with_three_answers_that_it_knows(card):
    words = load_lexicon().card(card.id)
    for grade in range(1, 9):
        level = level_for_grade(grade)
        known = [entry for entry in words.headwords if entry.level <= level]
        for seed in range(3):
            letters = roll(words, dice=card.dice, level=level, seed=grade * 10 + seed)
            if letters is None:
                assert card.level > level, "only a card for older children may be skipped"
                continue
            assert dice_can_show(letters)
            assert len({e.lemma for e in known if not missing_letters(e.word, letters)}) >= 3


def test_fewer_dice_are_used_before_a_card_is_skipped():
    assert roll(listed("at", "an", "am"), dice=3) == "a"
    assert roll(listed("at", "an")) is None


def test_harder_words_and_other_parts_of_speech_do_not_count():
    assert roll(listed("tan", "tap", "tar", level=2)) is None
    assert roll(listed("tan", "tap", "tar"), part_of_speech="verb") is None


def test_forms_of_one_word_are_one_answer():
    forms = WordList(Entry(word, "ski", word, 1) for word in ("ski", "skis", "skiing"))
    assert roll(forms) is None


def test_a_roll_suits_every_list_at_once():
    assert roll(listed("tan", "tap", "tar"), listed("to", "it", "met")) == "t"


def test_rolls_lean_toward_a_wanted_word_but_still_vary():
    animals = load_lexicon().card("animals")

    def answered(**options):
        rolls = [roll(animals, dice=3, level=2, seed=seed, **options) for seed in range(60)]
        return sum(not missing_letters("rabbit", letters) for letters in rolls)

    assert answered() < 15 < 35 < answered(wanted=["rabbit"]) < 60
