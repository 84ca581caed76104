import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.lexicon import normalise
from games.lexicon.foreign import custom_lexicon
from games.wordlists.pairs import read_pairs
from games.wordlists.reader import WordListError

PORTUGUESE = custom_lexicon("pt")


@pytest.mark.parametrize(
    "line",
    [
        "cão = dog, hound",
        "1. Cão: dog; hound",
        "ca\u0303o\tdog\thound",
        "- cão \u2013 dog/hound",
        "cão,dog,hound",
    ],
)
def test_a_pair_is_read_however_it_is_separated(line):
    assert read_pairs(line, PORTUGUESE) == {"cão": ("dog", "hound")}


def test_a_language_that_ships_supplies_the_english_and_drops_the_article():
    assert read_pairs("el perro", custom_lexicon("es")) == {"perro": ()}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("cão", "needs its English"),
        ("собака = dog", "only Latin letters"),
        ("a" * 41 + " = dog", "too long"),
        ("cão = " + "d" * 201, "200 characters"),
        ("cão = dog\n" * 501, "more than 500"),
        (" \n", "No words"),
    ],
    ids=range(6),
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(WordListError, match=cause):
        read_pairs(text, PORTUGUESE)


@given(st.text("aãé -=:,;\t\n1.李", max_size=40))
def test_any_text_gives_playable_pairs_or_a_message(text):
    with contextlib.suppress(WordListError):
        for word, english in read_pairs(text, PORTUGUESE).items():
            assert word == normalise(word)
            assert english
