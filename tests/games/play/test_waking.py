"""Which screens a move wakes."""

import pytest

from games.live import channels
from games.play import waking
from tests.classrooms.factories import new_classroom, students_of
from tests.games.playing import Sitting

pytestmark = pytest.mark.django_db


@pytest.fixture
def published(monkeypatch):
    calls = []
    monkeypatch.setattr(waking, "publish", lambda *call: calls.append(call))
    return calls


def test_the_word_that_starts_the_hurry_renders_only_its_own_and_extra_time_screens(published):
    classroom = new_classroom(names=["Ada", "Bo", "Cy", "Di", "Ed"])
    patient = students_of(classroom)[4]
    patient.time_factor = 200
    patient.save()
    sitting = Sitting(classroom).start().deal("birds", "rn")
    for child in range(4):
        sitting.say(child, "robin")
    pk, (woken, _, retiming) = sitting.match.pk, published[-1]
    seats = [channels.seat(pk, sitting.seat(child).number) for child in (3, 4)]
    assert set(woken) == {channels.progress(pk), channels.clock(pk), *seats}
    assert retiming.closed_ms > retiming.closes_ms == sitting.match.deadline_ms


def test_a_late_word_that_changes_the_wall_wakes_the_whole_table(published):
    sitting = Sitting().start().deal("birds", "rn")
    sitting.control("next")
    assert sitting.say(0, "robin") == ""
    assert channels.table(sitting.match.pk) in published[-1][0]
