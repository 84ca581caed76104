import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.lexicon import level_for_grade, missing_letters, normalise, plain_letters


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("  Polar \t BEAR! ", "polar bear"),
        ("don’t", "don't"),
        ("ice–cream.", "ice-cream"),
        ("cafe\u0301", "café"),
        ("ro\u200bbin", "robin"),
    ],
)
def test_typed_text_is_made_plain(typed, plain):
    assert normalise(typed) == plain


def test_the_dice_see_accented_letters_as_plain_ones():
    assert plain_letters("Éñ-ß") == "ens"
    assert missing_letters("niño", "NNOZ") == "z"


def test_two_grades_share_a_level():
    assert [level_for_grade(grade) for grade in range(10)] == [1, 1, 1, 2, 2, 3, 3, 4, 4, 4]


@settings(derandomize=True, deadline=None)
@given(st.text())
def test_normalising_twice_changes_nothing_more(text):
    assert normalise(normalise(text)) == normalise(text)
