"""Two-word names that a card takes as one word score there, and are taught nowhere."""

import pytest

from games.catalog.word_bits.judge import judge_word
from games.engine.verdicts import Verdict
from games.lexicon import cards, load_lexicon
from games.lexicon.spelling import judge_spelling

RUN_TOGETHER = [
    ("mammals", "polarbear"),
    ("animals", "polarbears"),
    ("drinks", "icedtea"),
    ("vehicles", "policecar"),
    ("vehicles", "police-car"),
    ("colors", "lightblue"),
    ("desserts", "icecream"),
    ("clothes", "tshirt"),
]


def on_card(card_id, typed):
    lexicon = load_lexicon()
    return judge_word(typed, lexicon=lexicon, words=lexicon.card(card_id))


@pytest.mark.parametrize(("card_id", "word"), RUN_TOGETHER)
def test_a_run_together_name_scores_on_its_card_and_is_no_word_elsewhere(card_id, word):
    lexicon = load_lexicon()
    assert on_card(card_id, word).verdict is Verdict.ACCEPTED
    assert on_card("any-word", word).verdict is not Verdict.ACCEPTED
    assert judge_spelling(word, lexicon=lexicon).verdict is not Verdict.ACCEPTED
    assert not lexicon.is_word(word)
    assert lexicon.clean(word) is None


@pytest.mark.parametrize(("card_id", "word"), RUN_TOGETHER)
def test_a_run_together_name_is_never_offered_as_the_spelling(card_id, word):
    slip = word[:3] + word[2:]
    assert word not in on_card(card_id, slip).intended
    assert word not in judge_spelling(slip, lexicon=load_lexicon()).intended


def test_no_roll_or_hint_counts_on_a_run_together_name():
    for words in map(load_lexicon().card, cards()):
        assert not any(entry.run_together for entry in words.answers("", level=5))
        assert not any(entry.meaning for entry in words.headwords if entry.run_together)


def test_a_run_together_spelling_is_the_same_answer_as_the_right_one():
    assert on_card("clothes", "tshirt").lemma == on_card("clothes", "t-shirt").lemma


@pytest.mark.parametrize("word", ["minecart", "hoverboard", "clownfish", "great-grandma", "yo-yo"])
def test_a_real_compound_is_a_word(word):
    assert judge_spelling(word, lexicon=load_lexicon()).verdict is Verdict.ACCEPTED
