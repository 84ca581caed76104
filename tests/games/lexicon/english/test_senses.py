"""Which of a word's senses count."""

import pytest

from games.catalog.word_bits.judge import judge_word
from games.engine.verdicts import Verdict
from games.lexicon import load_lexicon


@pytest.mark.parametrize(
    ("card_id", "word"), [("fish", "drum"), ("birds", "pen"), ("boats", "bark")]
)
def test_an_everyday_word_in_an_obscure_sense_goes_to_the_teacher(card_id, word):
    lexicon = load_lexicon()
    assert judge_word(word, lexicon=lexicon, words=lexicon.card(card_id)).verdict is Verdict.UNSURE


@pytest.mark.parametrize("word", ["kitchen", "probably", "third", "yourself", "we"])
def test_an_everyday_word_that_fits_no_topic_is_clean(word):
    assert load_lexicon().clean(word).meaning


def test_a_form_of_a_second_sense_is_clean_with_that_meaning():
    lexicon = load_lexicon()
    assert lexicon.clean("parked").meaning != lexicon.clean("park").meaning
    assert lexicon.clean("screwed") is None
