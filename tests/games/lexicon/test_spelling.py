from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.lexicon import load_lexicon
from games.lexicon.spelling import judge_spelling, slip_marks


def judge(typed):
    return judge_spelling(typed, lexicon=load_lexicon())


def drawn(typed, intended):
    marks = slip_marks(typed, intended)
    return "".join((m.letter.upper() or "_") if m.wrong else m.letter for m in marks)


@pytest.mark.parametrize("typed", ["because", "colour", "Monday", "don't", "dog's", "axolotl", "I"])
def test_a_right_spelling_is_accepted(typed):
    assert judge(typed).verdict == "accepted"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("becuz", "because"),
        ("nite", "night"),
        ("wen", "when"),
        ("dont", "don't"),
        ("wensday", "wednesday"),
        ("childs", "children"),
        ("gril", "girl"),
    ],
)
def test_a_childs_spelling_is_understood(typed, meant):
    ruling = judge(typed)
    assert (ruling.verdict, ruling.intended[0]) == ("misspelled", meant)


@pytest.mark.parametrize("typed", ["", "42", "qzxkvj", "two words", "a" * 41])
def test_what_is_near_no_word_is_unknown(typed):
    assert judge(typed).verdict == "unknown"


@pytest.mark.parametrize("typed", ["bastrd", "fucl", "shiet", "penus", "assole", "niger", "wanck"])
def test_a_misspelled_rude_word_is_never_put_right(typed):
    assert not any(map(load_lexicon().is_blocked, judge(typed).intended))


def test_the_ranker_holds_its_ground_on_model_written_misspellings():
    lines = Path(__file__).with_name("misspellings.txt").read_text().splitlines()
    rows = [line.split() for line in lines if not line.startswith("#")]
    rulings = [(word, judge(tries[0])) for word, *tries in rows]
    firsts = {True: [], False: []}
    for word, ruling in rulings:
        if ruling.intended:
            firsts[ruling.doubtful].append(ruling.intended[0] == word)
    assert sum(firsts[False] + firsts[True]) / len(rows) > 0.8
    assert sum(firsts[False]) / len(firsts[False]) > 0.93 > sum(firsts[True]) / len(firsts[True])


@pytest.mark.parametrize(
    ("typed", "intended", "marks"),
    [
        ("frend", "friend", "fr_end"),
        ("freind", "friend", "frEInd"),
        ("dolfin", "dolphin", "dolFin"),
        ("untill", "until", "untilL"),
        ("cafe", "café", "cafE"),
        ("same", "same", "same"),
    ],
)
def test_the_slip_is_marked_in_the_childs_own_letters(typed, intended, marks):
    assert drawn(typed, intended) == marks


@settings(derandomize=True, deadline=None)
@given(st.text("abc", max_size=7), st.text("abc", max_size=7))
def test_marks_keep_every_typed_letter_and_show_any_difference(typed, intended):
    marks = slip_marks(typed, intended)
    assert "".join(mark.letter for mark in marks) == typed
    assert any(mark.wrong for mark in marks) == (typed != intended)
