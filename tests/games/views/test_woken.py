"""A batch gives a child exactly the screen that her own request would, and nobody else's."""

import re

import pytest
from django.urls import reverse

from classrooms.signin import Child, sign_out_everywhere
from classrooms.signin.cookies import CHILD_COOKIE, DEVICE_COOKIE, child_cookie
from games.live.batches import Woken
from games.models import Seat
from games.play import attendance
from games.views.woken import woken_screens
from tests.games.playing import Sitting

pytestmark = pytest.mark.django_db


def device(child):
    return f"{child:032x}"


def started(game="word-bits", **chosen):
    sitting = Sitting(game=game, **chosen).start()
    for child in range(len(sitting.students)):
        Seat.objects.filter(pk=sitting.seat(child).pk).update(device=device(child))
    return sitting


def woken(sitting, child):
    student = sitting.students[child]
    cookie = child_cookie(Child(student.pk, student.sign_in_epoch, proved=False))
    return Woken(sitting.seat(child).pk, {CHILD_COOKIE: cookie, DEVICE_COOKIE: device(child)})


def path_of(sitting):
    return reverse("games:screen", args=[sitting.session_id])


def timeless(html):
    return re.sub(r'data-(watch|now)="[^"]*"', "", html)


@pytest.mark.parametrize(
    ("game", "mode"), [("word-bits", "everyone"), ("word-bits", "solo"), ("shuffle-it", "turns")]
)
def test_each_screen_is_the_one_that_django_would_render(client, game, mode):
    sitting = started(game, mode=mode)
    sitting.say(0, "becuz")
    sitting.students[1].screen_language = "es"
    sitting.students[1].save()
    asking = [woken(sitting, child) for child in range(3)]

    screens = woken_screens(path_of(sitting), asking)

    for each, screen in zip(asking, screens, strict=True):
        client.cookies.load(each.cookies)
        assert timeless(screen) == timeless(client.get(path_of(sitting)).text)
    assert timeless(screens[1]) != timeless(screens[2])


def test_a_watch_alone_opens_no_screen():
    sitting = started()
    hers, his, signed_out = (woken(sitting, child) for child in range(3))
    sign_out_everywhere(sitting.students[2])
    refused = [
        Woken(hers.seat_id, {}),
        Woken(hers.seat_id, his.cookies),
        Woken(hers.seat_id, hers.cookies | {DEVICE_COOKIE: device(9)}),
        Woken(hers.seat_id, his.cookies | {DEVICE_COOKIE: device(0)}),
        signed_out,
    ]

    own, *others = woken_screens(path_of(sitting), [hers, *refused])

    assert 'data-layout="game"' in own
    assert others == [None] * len(refused)
    for path in (path_of(started()), reverse("games:live", args=[sitting.session_id]), "/nowhere"):
        assert woken_screens(path, [hers]) == [None]


def test_a_child_who_was_away_is_left_to_django():
    sitting = started()
    attendance.go_away(sitting.seat(0), sitting.now)
    assert woken_screens(path_of(sitting), [woken(sitting, 0)]) == [None]


def test_more_screens_take_no_more_queries(django_assert_max_num_queries):
    sitting = started()
    asking = [woken(sitting, child) for child in range(len(sitting.students))]
    woken_screens(path_of(sitting), asking[:1])
    with django_assert_max_num_queries(4):
        assert all(woken_screens(path_of(sitting), asking))
