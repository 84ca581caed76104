import pytest

from games.catalog.shuffle_it.game import GAME
from games.play.moves import replayed
from games.play.setup import open_game
from tests.classrooms.factories import new_classroom
from tests.games.catalog.shuffle_it.tables import Game, face_value
from tests.games.practice.helpers import dictate
from tests.games.rulings.ruling import appeal, click, queued, said, strike, undo

HAND = "catdogsitr"


@pytest.fixture
def twist(db):
    return Game(hand="10").start().deal(HAND)


def test_a_phrase_scores_in_full_when_accepted_and_as_its_best_word_when_declined(twist):
    phrase = said(twist, 0, "cat dog sit")
    best_word = twist.score(0)
    assert queued(twist) == [("cat dog sit", ["Amara"])]
    ruling = click(twist, phrase, "accept")
    assert twist.score(0) == face_value("catdogsit") + 10 > best_word > 0
    undo(twist, ruling)
    click(twist, phrase, "decline")
    assert twist.score(0) == best_word
    strike(twist, phrase)
    assert twist.score(0) == 0
    assert replayed(twist.match) == twist.match.table


def test_always_accept_holds_for_a_phrase_and_for_an_unknown_word(twist):
    click(twist, said(twist, 0, "cat dog sit"), "always-accept")
    made_up = said(twist, 1, "dogstic")
    appeal(twist, 1, made_up)
    twist.end()
    click(twist, made_up, "always-accept")
    assert twist.seat(1).score == face_value("dogstic") + 10
    chosen = twist.session.chosen
    twist.session_id = open_game(twist.classroom, twist.teacher, GAME, chosen, twist.now).pk
    later = twist.start().deal(HAND)
    assert said(later, 0, "cat dog sit").verdict == "accepted"
    assert said(later, 1, "dogstic").verdict == "accepted"


def test_a_dictated_word_can_be_accepted_or_struck(db):
    sitting = dictate(new_classroom(), "train rabbit", "trane rabbit")
    slip, right = sitting.seat(0).attempts.order_by("pk")
    click(sitting, slip, "accept", scope="")
    assert sitting.standing(0).score == 2
    strike(sitting, right)
    assert sitting.standing(0).score == 1
