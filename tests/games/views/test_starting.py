"""Setting up a game, trying it alone, and playing again."""

import pytest
from django.urls import reverse

from games.catalog import catalog
from games.catalog.word_bits.rounds import REVEAL_MS
from games.models import GameSession
from games.models.outcomes import Outcome
from games.outcomes import settle_outcomes
from tests.classrooms.factories import client_of, new_classroom, new_substitute
from tests.games.playing import Sitting

pytestmark = pytest.mark.django_db


def start(classroom, teacher=None, **data):
    client = client_of(teacher or classroom.memberships.get().teacher)
    return client, client.post(classroom.get_absolute_url(), {"game": "word-bits", **data})


@pytest.mark.parametrize("grade", range(1, 9))
def test_one_click_starts_a_game_of_about_ten_minutes(grade):
    start(new_classroom(grade=grade))
    settings = GameSession.objects.get().settings
    assert 8 <= settings.pile * (settings.round_ms + REVEAL_MS) / 60_000 <= 10
    assert settings.mode == "everyone"


def test_the_pile_its_topics_and_the_time_can_be_changed():
    start(new_classroom(), pile=3, seconds=25, topics=["food"])
    settings = GameSession.objects.get().settings
    assert (settings.pile, settings.round_ms, settings.topics) == (3, 25_000, ("food",))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"pile": 81}, "less than or equal to 80"),
        ({"focus": "starter"}, "Only a race has a starter"),
        ({"language": "it", "topics": ["food"], "focus": "verb"}, "No card in these topics"),
    ],
)
def test_settings_that_make_no_game_are_explained_and_kept(data, message):
    _, reply = start(new_classroom(), seconds=77, **data)
    assert message in reply.text
    assert 'value="77"' in reply.text
    assert not GameSession.objects.exists()


def test_a_teachers_trial_is_played_as_a_student_and_enters_no_report():
    classroom = new_classroom()
    client, reply = start(classroom, trial="")
    trial = GameSession.objects.get()
    assert "nothing is recorded" in client.get(reply.url).text
    client.post(reverse("games:answer", args=[trial.pk]), {"word": "cat", "round": 0, "key": "k"})
    assert trial.seats.get().attempts.count() == 1
    settle_outcomes()
    assert not Outcome.objects.exists()
    assert client.get(reverse("games:report", args=[trial.pk])).status_code == 404
    assert "No games yet" in client.get(reverse("games:history", args=[classroom.pk])).text
    assert Sitting(classroom).start().view(0).kind == "example"


def test_s25_a_substitute_runs_a_game_but_sees_no_record_of_it():
    classroom = new_classroom()
    client, reply = start(classroom, new_substitute(classroom))
    session = GameSession.objects.get()
    assert "Amara" in client.get(reply.url).text
    client.post(reverse("games:control", args=[session.pk]), {"action": "end"})
    assert "Amara" not in client.get(reply.url).text
    assert client.get(reverse("games:report", args=[session.pk])).status_code == 404


@pytest.mark.parametrize("game", list(catalog()))
def test_play_again_moves_every_screen_on_also_when_the_game_changes(game):
    sitting = Sitting().start()
    sitting.end()
    teacher, url = client_of(sitting.teacher), reverse("games:again", args=[sitting.session_id])
    for _ in range(2):
        teacher.post(url, {"game": game})
    following = GameSession.objects.exclude(pk=sitting.session_id).get()
    assert (following.game_id, following.seats.count()) == (game, 3)
    for client, old, new in (
        (client_of(sitting.students[0]), "games:screen", "games:play"),
        (teacher, "games:projector-screen", "games:projector"),
    ):
        reply = client.get(reverse(old, args=[sitting.session_id]), headers={"HX-Request": "true"})
        assert reply.headers["HX-Redirect"] == reverse(new, args=[following.pk])
