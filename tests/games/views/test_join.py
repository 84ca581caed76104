"""Getting into a game, through the real URLs."""

import pytest
from django.test import Client
from django.urls import reverse

from games.models import Attempt
from games.reports.game import game_record
from games.views.join import GUESSES_A_DEVICE
from tests.classrooms.factories import client_of, new_classroom, new_substitute
from tests.games.playing import Sitting

pytestmark = pytest.mark.django_db


def pick(sitting, child, client=None):
    client = client or Client()
    url = reverse("join-game", args=[sitting.session.code])
    client.reply = client.post(url, {"student": sitting.students[child].pk}, follow=True)
    return client


def is_seated(client, sitting):
    return client.get(reverse("games:play", args=[sitting.session_id])).status_code == 200


def say(client, sitting, word, key="k"):
    url = reverse("games:answer", args=[sitting.session_id])
    return client.post(url, {"word": word, "round": 1, "key": key})


def teacher_does(sitting, child, action, **more):
    url = reverse("games:change-seat", args=[sitting.session_id, sitting.seat(child).number])
    assert client_of(sitting.teacher).post(url, {"action": action, **more}).status_code == 302


def started(sitting):
    return sitting.start(2).deal("birds", "rn")


def test_s15_a_code_works_in_lower_case_and_with_spaces(client):
    sitting = Sitting()
    reply = client.post(
        "/join/", {"code": f"  {sitting.session.spaced_code.lower()} "}, follow=True
    )
    assert "Amara" in reply.text


def test_s15_a_wrong_code_gets_a_plain_message_with_the_typing_kept(client):
    reply = client.post("/join/", {"code": 'ab"c 12\x00'})
    assert "No game has that code" in reply.text
    assert 'value="ab&quot;c 12' in reply.text


def test_names_show_only_while_a_game_is_open(client):
    sitting = Sitting()
    by_code = reverse("join-game", args=[sitting.session.code])
    by_link = reverse("join-class", args=[sitting.classroom.link_token])
    assert all("Amara" in client.get(url).text for url in (by_code, by_link))
    sitting.end()
    assert not any("Amara" in client.get(url).text for url in (by_code, by_link))


def test_s16_two_children_with_one_name_are_told_apart_and_never_mix():
    sitting = Sitting(names=["Maya Lopez", "Maya Lopez", "Zed"])
    first, second = pick(sitting, 0), pick(sitting, 1)
    started(sitting)
    say(first, sitting, "robin")
    say(second, sitting, "heron")
    one, other, _ = game_record(sitting.session).children
    assert one.name != other.name
    assert {one.words[0].word, other.words[0].word} == {"robin", "heron"}


def test_s17_and_s32_every_name_and_try_appears_as_written_and_stays_text():
    names = ["Zoë O'Neil-Park", "Nguyễn Bảo", "李明", "ليلى", "=SUM(A1)", "<b>Al</b>"]
    sitting = Sitting(names=names).start().deal("birds", "rn")
    sitting.say(0, "<i>x</i>")
    teacher, game = client_of(sitting.teacher), [sitting.session_id]
    pages = [Client().get(reverse("join-game", args=[sitting.session.code])).text]
    pages += [teacher.get(reverse(name, args=game)).text for name in ("games:live", "games:report")]
    for page in pages:
        assert all(name in page for name in ("Zoë", "Nguyễn", "李明", "ليلى", "&lt;b&gt;Al"))
    tries = teacher.get(reverse("games:seat", args=[*game, sitting.seat(0).number])).text
    assert "&lt;i&gt;x" in tries
    assert not any("<b>Al" in page or "<i>x" in page for page in [*pages, tries])


def test_s18_one_devices_wrong_codes_stop_that_device_and_no_other():
    sitting, guesser = Sitting(), Client()
    guesser.get("/join/")
    for _ in range(GUESSES_A_DEVICE):
        guesser.post("/join/", {"code": "AAA111"})
    right = {"code": sitting.session.code}
    assert "Wait a minute" in guesser.post("/join/", right).text
    for _ in range(120):
        child = Client()
        child.get("/join/")
        child.post("/join/", {"code": "AAA111"})
        assert child.post("/join/", right).status_code == 302


def test_s19_a_taken_name_is_refused_until_the_teacher_frees_it():
    sitting = Sitting()
    first, second = pick(sitting, 0), pick(sitting, 0)
    assert "playing on another device" in second.reply.text
    say(first, started(sitting), "robin")
    teacher_does(sitting, 0, "free")
    assert not is_seated(first, sitting)
    assert is_seated(pick(sitting, 0, second), sitting)
    assert sitting.standing(0).score == 1


def test_s19_words_typed_under_the_wrong_name_move_to_the_right_child():
    sitting = Sitting()
    ben = pick(sitting, 0)
    say(ben, started(sitting), "robin")
    teacher_does(sitting, 0, "move-words", student=sitting.students[1].pk)
    assert not is_seated(ben, sitting)
    assert is_seated(pick(sitting, 1, ben), sitting)
    assert is_seated(pick(sitting, 0), sitting)
    assert [sitting.standing(child).score for child in (0, 1)] == [0, 1]
    assert Attempt.objects.get().seat.student == sitting.students[1]


def test_s19_words_can_be_taken_off_a_record_and_given_to_nobody():
    sitting = Sitting()
    say(pick(sitting, 0), started(sitting), "robin")
    teacher_does(sitting, 0, "move-words")
    pick(sitting, 0)
    assert Attempt.objects.get().seat.student is None
    assert game_record(sitting.session).word_count == 0


def test_s20_a_device_that_is_still_signed_in_shows_the_name_and_not_me_frees_it():
    classroom = new_classroom()
    earlier = Sitting(classroom)
    device = pick(earlier, 0)
    earlier.end()
    earlier.session.seats.all().delete()
    sitting = Sitting(classroom)
    page = device.get(reverse("join-class", args=[classroom.link_token])).text
    assert "Are you" in page
    assert "Not me" in page
    pick(sitting, 0, device)
    device.post(reverse("games:leave", args=[sitting.session_id]))
    assert not is_seated(device, sitting)
    assert is_seated(pick(sitting, 0), sitting)


def test_s21_a_new_child_is_added_during_a_game_and_plays_the_current_round():
    sitting = started(Sitting())
    url = reverse("games:add-child", args=[sitting.session_id])
    assert "can join now" in client_of(sitting.teacher).post(url, {"name": "Zara Khan"}).text
    sitting.students.append(sitting.classroom.enrolments.latest("pk").student)
    say(pick(sitting, 3), sitting, "robin")
    assert sitting.standing(3).score == 1


def test_s21_in_a_picture_class_whoever_adds_the_child_is_shown_her_pictures():
    sitting = Sitting(new_classroom(sign_in="picture"))
    url = reverse("games:add-child", args=[sitting.session_id])
    reply = client_of(new_substitute(sitting.classroom)).post(url, {"name": "Zara"})
    pictures = sitting.classroom.enrolments.latest("pk").student.password_pictures
    assert [file in reply.text for file, _ in pictures] == [True] * 3


def test_s14_a_removed_child_cannot_come_back_under_a_classmates_name():
    sitting = Sitting()
    amara = pick(sitting, 0)
    teacher_does(sitting, 0, "remove")
    amara.post(reverse("games:leave", args=[sitting.session_id]))
    assert "took you out" in pick(sitting, 1, amara).reply.text
    assert is_seated(pick(sitting, 1), sitting)


def test_a_locked_game_takes_no_newcomer_but_lets_a_player_back():
    sitting = Sitting()
    amara = pick(sitting, 0)
    control = reverse("games:control", args=[sitting.session_id])
    client_of(sitting.teacher).post(control, {"action": "lock"})
    assert "This game is locked" in pick(sitting, 1).reply.text
    assert is_seated(pick(sitting, 0, amara), sitting)


@pytest.mark.parametrize("way", ["picture", "card"])
def test_a_class_with_passwords_seats_only_a_child_who_has_proved_it(way):
    sitting = Sitting(new_classroom(sign_in=way))
    assert not is_seated(pick(sitting, 0), sitting)
    unproved = client_of(sitting.students[0], proved=False)
    assert not is_seated(pick(sitting, 0, unproved), sitting)
    assert not is_seated(pick(sitting, 0, client_of(sitting.students[1])), sitting)
    assert not sitting.session.seats.exists()
    assert is_seated(pick(sitting, 0, client_of(sitting.students[0])), sitting)


def test_a_child_cannot_answer_as_another_or_pick_from_another_class():
    sitting = Sitting()
    amara, stranger = pick(sitting, 0), Client()
    outsider = new_classroom(names=["Otto"]).enrolments.get().student
    stranger.post(reverse("join-game", args=[sitting.session.code]), {"student": outsider.pk})
    started(sitting)
    url = reverse("games:answer", args=[sitting.session_id])
    amara.post(url, {"word": "robin", "round": 1, "key": "k", "seat": sitting.seat(2).number})
    assert Attempt.objects.get().seat == sitting.seat(0)
    assert sitting.session.seats.count() == 2


@pytest.mark.parametrize(
    ("word", "message"), [("a" * 41, "40 letters at most"), ("  ", "Type a word"), ("\x00", "Type")]
)
def test_a_word_that_cannot_be_read_gets_a_message_and_is_not_stored(word, message):
    sitting = Sitting()
    amara = pick(sitting, 0)
    assert message in say(amara, started(sitting), word).text
    assert not Attempt.objects.exists()
