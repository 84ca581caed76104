"""Time that the servers were down, and a table that opens during a pause."""

from datetime import timedelta

import pytest

from games.models import GameSession
from games.play.answers import pass_round
from games.play.lifecycle import end_game
from games.play.outages import beat
from games.play.pulse import pulse
from games.play.setup import start_alone
from tests.games.playing import Sitting

pytestmark = pytest.mark.django_db


def test_a_word_that_arrives_before_the_first_beat_does_not_cost_the_table_its_time():
    sitting = Sitting().start().deal("birds", "rn")
    deadline_ms = sitting.match.deadline_ms
    beat(sitting.now)
    sitting.now += timedelta(seconds=10)
    sitting.say(0, "robin")
    pulse(sitting.now)
    assert sitting.match.deadline_ms == deadline_ms + 10_000


def test_homework_has_no_clock_for_an_outage_to_move_and_records_no_extra_time():
    sitting = Sitting()
    homework = GameSession.Purpose.HOMEWORK
    game, student = sitting.session.game, sitting.students[0]
    match = start_alone(sitting.classroom, student, game, {}, sitting.now, purpose=homework).match
    beat(sitting.now)
    beat(sitting.now + timedelta(minutes=5))
    assert match.events.latest("version").version == match.version
    seat = match.seats.get()
    assert pass_round(seat, 0, sitting.now) == ""
    end_game(seat.session, sitting.now)
    assert seat.participations.get().accommodations == ""


@pytest.mark.parametrize("game", ["word-bits", "shuffle-it"])
def test_a_latecomers_new_table_is_paused_while_the_others_are(game):
    sitting = Sitting(game=game, mode="solo").start(0, 1)
    sitting.control("pause")
    sitting.join(2).wait(600)
    assert "Paused" in sitting.screen(2)
    sitting.control("resume")
    assert sitting.view(2).can_answer
