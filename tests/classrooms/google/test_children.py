import pytest
from django.contrib.auth import get_user
from django.urls import reverse
from django.utils import timezone

from classrooms.google.views.shared import turn_to_wait
from classrooms.models import Classroom, Student
from classrooms.rosters import year
from classrooms.signin import Child, claimed_child, prove_url
from tests.classrooms.factories import new_classroom
from tests.classrooms.google.standin import DOMAIN, destination, query_of, round_trip
from tests.classrooms.google.stored import everything_stored

BUTTON = "Sign in with Google"


def start(classroom):
    return reverse("google:child", args=[classroom.link_token])


def test_a_child_is_proved_by_the_opaque_id_and_nothing_else_is_kept(client, google, classroom):
    assert query_of(destination(client.post(start(classroom))))["scope"] == "openid"
    secrets = []

    def note(tokens):
        secrets.extend(tokens[name] for name in ("access_token", "refresh_token", "id_token"))
        return tokens

    google.change_tokens = note
    # Even if Google volunteers more than it was asked for.
    google.account("102", f"btran@{DOMAIN}", volunteered=f"Benjamin btran@{DOMAIN}")
    page = round_trip(client, google, start(classroom), "102", {"next": "/join/?x=1"})
    assert claimed_child(page.wsgi_request) == Child(
        Student.objects.get(google_id="102").pk, 0, True
    )
    assert page.redirect_chain[0][0] == "/join/?x=1"
    assert not get_user(client).is_authenticated
    kept = everything_stored() + str(client.cookies)
    assert len(secrets) == 3
    assert [each for each in ("btran", "Benjamin", *secrets) if each in kept] == []


def test_when_a_class_comes_back_at_once_the_browser_waits_and_not_the_server(
    client, google, classroom
):
    back = google.consent(destination(client.post(start(classroom))), "101")
    with turn_to_wait(), turn_to_wait():
        pause, again = client.get(back)["Refresh"].split("; url=")
    assert (pause, google.calls_to("/token")) == ("1", [])
    assert claimed_child(client.get(again).wsgi_request).proved


def test_it_leaves_a_teachers_sign_in_on_the_same_browser_alone(
    connected, teacher, google, classroom
):
    page = round_trip(connected, google, start(classroom), "101")
    assert claimed_child(page.wsgi_request)
    assert get_user(connected) == teacher


@pytest.mark.parametrize("way", Classroom.SignIn.values)
def test_only_a_class_from_classroom_offers_it_and_always_beside_another_way(
    client, teacher, classroom, way
):
    by_hand = new_classroom(teacher)
    Classroom.objects.update(sign_in=way)
    page = client.get(prove_url(classroom), follow=True).text
    assert BUTTON in page
    assert "Pick your three pictures" in page or "Type the code on your card" in page
    assert "Google" not in client.get(prove_url(by_hand), follow=True).text
    assert client.post(start(by_hand)).status_code == 404


def test_a_stranger_a_removed_child_and_a_child_of_another_class_stay_out(
    client, google, teacher, classroom, import_courses
):
    google.course("c2", "Writing", {"201": "Otto Vance"})
    import_courses("c2")
    year.remove(teacher, classroom.enrolments.get(student__google_id="101"), now=timezone.now())
    for subject in ("999", "101", "201"):
        page = round_trip(client, google, start(classroom), subject)
        assert "not on this class" in page.text
        assert claimed_child(page.wsgi_request) is None


def test_a_child_whom_the_district_blocks_is_shown_the_usual_way(client, google, classroom):
    page = round_trip(client, google, start(classroom), "101", deny=True)
    assert f'href="{prove_url(classroom)}"' in page.text
    assert claimed_child(page.wsgi_request) is None


def test_a_child_who_presses_the_teachers_button_cannot_even_ask(client, google, classroom):
    google.account("101", f"aokafor@{DOMAIN}")
    page = round_trip(client, google, reverse("google:start", args=["google"]), "101")
    assert "student&#x27;s account" in page.text
    assert "aokafor" not in everything_stored()


def test_unlinking_the_class_ends_it_and_drops_the_ids(client, connected, google, classroom):
    back = google.consent(destination(client.post(start(classroom))), "101")
    connected.post(reverse("google:unlink-class", args=[classroom.pk]))
    assert client.get(back).status_code == 404
    assert [child.google_id for child in Student.objects.enrolled_in(classroom)] == [""] * 5
