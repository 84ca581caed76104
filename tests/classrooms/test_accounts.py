import re
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classrooms.access import reportable_classrooms, reportable_students
from classrooms.accounts import first_account_path
from classrooms.models import Invitation, Teacher
from tests.classrooms.factories import client_of, students_of

PASSWORD, NEW_PASSWORD = "plum kettle harbour", "maple lantern otter"
ACCOUNT = {"name": "Jo Okafor", "email": "Jo@Example.org", "password": PASSWORD}
NEW = {"new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}


@pytest.fixture
def jo(make_teacher):
    return make_teacher(email="jo@example.org", password=PASSWORD)


@pytest.fixture
def office(make_teacher):
    return client_of(make_teacher(is_administrator=True))


def signs_in(password, client=None, email="JO@example.org"):
    response = (client or Client()).post(
        reverse("login"), {"username": email, "password": password}
    )
    return response.status_code == 302


def is_signed_in(client):
    return client.get(reverse("accounts:account")).status_code == 200


def set_password_by(text):
    link, client = re.search(r"/accounts/reset/[\w/-]+", text)[0], Client()
    client.post(client.get(link).url, NEW)
    assert is_signed_in(client)
    assert Client().get(link).status_code == 404


def test_the_first_link_makes_the_administrator_once(client, db):
    link = first_account_path(timezone.now())
    assert first_account_path(timezone.now()) == link
    assert client.post(link, ACCOUNT).url == reverse("classrooms:new")

    assert Teacher.objects.get(email="jo@example.org").is_administrator
    assert is_signed_in(client)
    assert first_account_path(timezone.now()) is None
    assert Client().post(link, ACCOUNT | {"email": "al@example.org"}).status_code == 404


def test_a_weak_password_is_refused_and_the_link_still_works(client, db):
    link = first_account_path(timezone.now())
    assert "too common" in client.post(link, ACCOUNT | {"password": "password"}).text
    assert client.post(link, ACCOUNT).status_code == 302


def test_an_invitation_makes_an_ordinary_teacher_at_the_invited_address(client, office):
    page = office.post(reverse("administration:teachers"), {"email": "al@example.org"}, follow=True)
    client.post(re.search(r"/welcome/[\w-]+/", page.text)[0], ACCOUNT)
    assert not Teacher.objects.get(email="al@example.org").is_administrator


def test_an_expired_invitation_is_refused(client, db):
    invitation = Invitation.objects.create(email="al@example.org", expires_at=timezone.now())
    assert client.post(invitation.get_absolute_url(), ACCOUNT).status_code == 404


def test_guessing_holds_back_the_guesser_and_not_the_teacher(client, jo):
    for _ in range(5):
        assert not signs_in("guess", client)
    assert not signs_in(PASSWORD, client)
    assert signs_in(PASSWORD)


def test_guessing_from_many_devices_stops_but_her_own_laptop_still_works(client, jo):
    assert signs_in(PASSWORD, client)
    for _ in range(30):
        signs_in("guess")
    assert not signs_in(PASSWORD)
    assert signs_in(PASSWORD, client)


def test_changing_a_password_needs_the_old_one_and_signs_other_devices_out(jo):
    here, there, url = client_of(jo), client_of(jo), reverse("accounts:account")
    assert "not your current" in here.post(url, NEW | {"old_password": "guess"}).text
    here.post(url, NEW | {"old_password": PASSWORD})
    assert (is_signed_in(here), is_signed_in(there), signs_in(NEW_PASSWORD)) == (True, False, True)


def test_a_reset_is_mailed_to_the_sites_own_address_and_cannot_flood(jo, settings, mailoutbox):
    settings.MAIL_IS_SET_UP, settings.ROOM_URL = True, "https://spell.example.org"
    for _ in range(5):
        Client().post(reverse("password_reset"), {"email": jo.email}, HTTP_HOST="other.example")
    assert len(mailoutbox) == 3
    assert "https://spell.example.org/accounts/reset/" in mailoutbox[0].body
    set_password_by(mailoutbox[0].body)


def test_without_mail_the_administrator_makes_the_link(client, jo, office, mailoutbox):
    assert "sends no email" in client.post(reverse("password_reset"), {"email": jo.email}).text
    set_password_by(office.post(reverse("administration:password-link", args=[jo.pk])).text)
    assert signs_in(NEW_PASSWORD)
    assert mailoutbox == []


def test_a_command_lets_a_locked_out_administrator_back_in(jo):
    out = StringIO()
    call_command("reset_password", "JO@example.org", stdout=out, stderr=StringIO())
    set_password_by(out.getvalue())
    with pytest.raises(CommandError, match="No active account"):
        call_command("reset_password", "al@example.org")


def test_a_deactivated_teacher_is_out_at_once_and_her_class_is_kept(jo, office, make_classroom):
    room, laptop = make_classroom(jo), client_of(jo)
    office.post(reverse("administration:deactivate", args=[jo.pk]))
    assert not is_signed_in(laptop)
    assert not signs_in(PASSWORD)

    office.post(reverse("administration:reactivate", args=[jo.pk]))
    assert signs_in(PASSWORD)
    assert list(reportable_classrooms(jo)) == [room]


@pytest.mark.parametrize("action", ["deactivate", "demote"])
def test_an_administrator_cannot_leave_the_school_without_one(office, action):
    url = reverse(f"administration:{action}", args=[Teacher.objects.get().pk])
    assert office.post(url).status_code == 404


def test_a_hand_over_moves_the_class_and_its_children(jo, office, make_teacher, make_classroom):
    room, heir = make_classroom(jo), make_teacher()
    office.post(reverse("administration:hand-over", args=[room.pk]), {"colleague": heir.email})
    assert (reportable_students(jo).count(), reportable_students(heir).count()) == (0, 3)


def test_the_audit_log_names_no_child_and_outlives_an_erased_class(jo, office, make_classroom):
    room = make_classroom(jo, ["Quillon Marsh"])
    (child,), number = students_of(room), room.pk
    client_of(jo).post(reverse("classrooms:revoke-card", args=[child.pk]))
    client_of(jo).post(reverse("classrooms:archive", args=[room.pk]))
    assert "Quillon" not in office.get(reverse("administration:audit")).text

    room.delete()
    log = office.get(reverse("administration:audit")).text
    assert "Revoked a sign-in card" in log
    assert f"Class {number} (erased)" in log


def test_a_co_teacher_shares_the_class_but_cannot_pass_it_on(jo, make_teacher, make_classroom):
    room, colleague = make_classroom(jo), make_teacher()
    share = reverse("classrooms:add-co-teacher", args=[room.pk])
    assert "No teacher here" in client_of(jo).post(share, {"colleague": "x@example.org"}).text
    client_of(jo).post(share, {"colleague": colleague.email})
    assert list(reportable_classrooms(colleague)) == [room]
    assert client_of(colleague).post(share, {"colleague": jo.email}).status_code == 404

    client_of(jo).post(reverse("classrooms:end-co-teacher", args=[colleague.memberships.get().pk]))
    assert not reportable_classrooms(colleague)


def substitute_link(teacher, room, days=0):
    url = reverse("classrooms:add-substitute", args=[room.pk])
    last_day = timezone.localdate() + timedelta(days=days)
    page = client_of(teacher).post(url, {"last_day": last_day}, follow=True)
    found = re.search(r"/substitute/[\w-]+/", page.text)
    return found and found[0]


def test_s25_a_substitute_can_play_sees_no_records_and_lapses(
    client, jo, make_classroom, monkeypatch
):
    room = make_classroom(jo)
    link = substitute_link(jo, room, days=1)
    assert client.post(link, follow=True).redirect_chain == [(room.get_absolute_url(), 302)]
    assert client.get(room.get_absolute_url()).status_code == 200
    assert client.get(reverse("classrooms:students", args=[room.pk])).status_code == 404
    assert client.get(reverse("classrooms:new")).status_code == 403

    later = timezone.now() + timedelta(days=2)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert client.get(reverse("classrooms:new")).url.startswith(reverse("login"))
    assert client.post(link).status_code == 404


def test_a_substitutes_link_can_be_ended_early_and_cannot_last_for_ever(client, jo, make_classroom):
    room = make_classroom(jo)
    assert substitute_link(jo, room, days=31) is None
    link = substitute_link(jo, room)
    client.post(link)
    membership = room.memberships.get(role="substitute")
    client_of(jo).post(reverse("classrooms:end-substitute", args=[membership.pk]))
    assert client.get(reverse("classrooms:new")).url.startswith(reverse("login"))
    assert client.post(link).status_code == 404
