from datetime import timedelta

import jwt
import pytest
from allauth.socialaccount.models import SocialAccount
from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classrooms.accounts import invitations, sharing
from classrooms.models import AccessRequest, Invitation, Teacher
from games.jobs import enqueue, run_waiting_jobs
from tests.classrooms.factories import client_of, new_teacher
from tests.classrooms.google.standin import DOMAIN, destination, query_of, round_trip
from tests.classrooms.google.stored import everything_stored
from tests.classrooms.pages import fields_of

pytestmark = pytest.mark.django_db
START, OTHER_START = "/accounts/google/login/", "/accounts/oidc/login/"
RIVERA, NEWCOMER = f"rivera@{DOMAIN}", f"newcomer@{DOMAIN}"


def is_out(client):
    return not get_user(client).is_authenticated


@pytest.fixture
def other_provider(google, settings):
    settings.GOOGLE_CLIENT_ID = ""
    settings.OIDC_ISSUER, settings.OIDC_NAME = google.url, "District ID"
    settings.OIDC_CLIENT_ID, settings.OIDC_CLIENT_SECRET = "spellroom", "made-up"
    return google


def test_signing_in_asks_for_no_classroom_scope_and_proves_its_code(client, google):
    query = query_of(destination(client.post(START)))
    assert set(query["scope"].split()) == {"openid", "email", "profile"}
    assert query["redirect_uri"] == "http://testserver/accounts/google/login/callback/"
    assert query["code_challenge_method"] == "S256"


def test_a_verified_address_links_her_account_and_keeps_no_claim_or_token(client, google, teacher):
    google.account("rivera", RIVERA.upper(), name="Marisol From-Google")
    page = round_trip(client, google, START, "rivera", {"next": "/accounts/"})
    assert (get_user(client), page.request["PATH_INFO"]) == (teacher, "/accounts/")
    round_trip(Client(), google, START, "rivera")
    assert SocialAccount.objects.get().user == teacher
    assert "From-Google" not in everything_stored()
    assert "eyJhbGci" not in everything_stored()  # how every ID token begins


@pytest.mark.parametrize(
    ("claims", "why"),
    [
        ({"email_verified": False}, "verified email"),
        ({"email_verified": "false"}, "verified email"),
        ({"email_verified": None}, "verified email"),
        ({"email": "rivera"}, "verified email"),
        ({"hd": None}, "not a school account"),
        ({"hd": "elsewhere.example"}, "not a school account"),
        ({"email": f"rivera@not{DOMAIN}"}, "not a school account"),
        ({"email": f"rivera@{DOMAIN}.elsewhere.example"}, "not a school account"),
    ],
)
def test_an_unverified_or_outside_address_links_nothing(client, google, teacher, claims, why):
    new_teacher(email=f"rivera@not{DOMAIN}")
    page = round_trip(client, google, START, google.account("x", **{"email": RIVERA, **claims}))
    assert why in page.text
    assert is_out(client)
    assert not SocialAccount.objects.exists()


def test_a_linked_teacher_keeps_her_account_when_her_address_changes(client, google, teacher):
    round_trip(Client(), google, START, "rivera")
    round_trip(client, google, START, google.account("rivera", f"married@{DOMAIN}"))
    assert get_user(client) == teacher


def test_a_newcomer_given_a_leavers_address_does_not_inherit_her_account(client, google, teacher):
    round_trip(Client(), google, START, "rivera")
    google.account("second-rivera", RIVERA)
    assert "linked to a different" in round_trip(client, google, START, "second-rivera").text
    assert is_out(client)
    client_of(teacher).post(reverse("google:unlink-account", args=["google"]))
    round_trip(client, google, START, "second-rivera")
    assert get_user(client) == teacher


@pytest.mark.parametrize("was_linked", [True, False])
def test_a_deactivated_teacher_stays_out_even_if_invited(client, google, teacher, was_linked):
    if was_linked:
        round_trip(Client(), google, START, "rivera")
    administrator = new_teacher(is_administrator=True)
    sharing.set_active(administrator, teacher, False, now=timezone.now())
    invitations.invite(administrator, RIVERA, now=timezone.now())
    assert "deactivated" in round_trip(client, google, START, "rivera").text
    assert "_auth_user_id" not in client.session


def test_an_invitation_makes_a_teacher_once(client, google):
    invitations.invite(new_teacher(), NEWCOMER, now=timezone.now())
    round_trip(client, google, START, google.account("new", NEWCOMER, name="Nia Cole"))
    teacher = get_user(client)
    assert (teacher.name, teacher.email, teacher.is_administrator) == ("Nia Cole", NEWCOMER, False)
    assert not teacher.has_usable_password()
    assert not Invitation.objects.exists()


def test_a_school_address_alone_makes_no_teacher_and_is_not_stored(client, google):
    invitations.first_account_path(timezone.now())
    invitations.invite(new_teacher(), f"late@{DOMAIN}", now=timezone.now() - timedelta(days=8))
    for email in (f"late@{DOMAIN}", NEWCOMER):
        page = round_trip(client, google, START, google.account("new", email, name="Nia Cole"))
        assert "Do you teach here?" in page.text
    assert is_out(client)
    assert NEWCOMER not in everything_stored()
    assert "Nia Cole" not in everything_stored()


@pytest.mark.parametrize(("answer", "gets_in"), [("approve", True), ("decline", False)])
def test_she_asks_and_the_administrator_decides(client, google, answer, gets_in):
    page = round_trip(client, google, START, google.account("new", NEWCOMER, name="Nia Cole"))
    Client().post(reverse("google:ask"), fields_of(page).sent)
    assert not AccessRequest.objects.exists(), "Only the browser that signed in may ask."
    client.post(reverse("google:ask"), fields_of(page).sent)
    assert "Waiting for approval" in round_trip(client, google, START, "new").text
    assert is_out(client)
    administrator = client_of(new_teacher(is_administrator=True))
    assert NEWCOMER in administrator.get(reverse("administration:teachers")).text
    administrator.post(reverse(f"google:{answer}", args=[AccessRequest.objects.get().pk]))
    round_trip(client, google, START, "new")
    assert get_user(client).is_authenticated is gets_in
    assert not AccessRequest.objects.exists()


def test_a_request_that_nobody_answers_is_deleted_after_a_fortnight():
    now = timezone.now()
    for days in (13, 15):
        asked_at = now - timedelta(days=days)
        AccessRequest.objects.create(email=f"{days}@{DOMAIN}", name="Nia", asked_at=asked_at)
    enqueue("forget-access-requests", now=now)
    run_waiting_jobs()
    assert AccessRequest.objects.get().email == f"13@{DOMAIN}"


def test_with_no_domains_set_only_known_teachers_get_in(client, google, teacher, settings):
    settings.SCHOOL_DOMAINS = []
    page = round_trip(client, google, START, google.account("new", NEWCOMER))
    assert "Ask the administrator for an invitation" in page.text
    round_trip(client, google, START, google.account("personal", RIVERA, hd=None))
    assert is_out(client)
    round_trip(client, google, START, "rivera")
    assert get_user(client) == teacher


def test_another_provider_works_without_google(client, other_provider, teacher):
    login = client.get(reverse("login")).text
    assert "Sign in with District ID" in login
    assert "Google" not in login
    assert client.post(START).status_code == 404
    round_trip(client, other_provider, OTHER_START, other_provider.account("r", RIVERA, hd=None))
    assert get_user(client) == teacher


def test_details_of_someone_other_than_the_id_token_names_are_refused(
    client, other_provider, teacher
):
    other_provider.script["/userinfo"] = [
        {"sub": "rivera", "email": RIVERA, "email_verified": True}
    ]
    page = round_trip(client, other_provider, OTHER_START, other_provider.account("n", NEWCOMER))
    assert "That sign-in failed" in page.text
    assert is_out(client)


@pytest.mark.parametrize("change", [{"aud": "another-app"}, {"iss": "x"}, {"exp": 1}, {"sub": ""}])
def test_an_id_token_that_is_not_for_us_now_is_refused(client, google, teacher, change):
    def altered(tokens):
        claims = jwt.decode(tokens["id_token"], options={"verify_signature": False})
        return {**tokens, "id_token": jwt.encode({**claims, **change}, "k" * 32)}

    google.change_tokens = altered
    assert "That sign-in failed" in round_trip(client, google, START, "rivera").text
    assert is_out(client)


def test_the_way_back_works_once_and_only_in_the_browser_that_set_out(client, google, teacher):
    back = google.consent(destination(client.post(START)), "rivera")
    elsewhere = Client()
    assert "began elsewhere" in elsewhere.get(back, follow=True).text
    assert is_out(elsewhere)
    client.get(back)
    assert get_user(client) == teacher
    client.post(reverse("logout"))
    client.get(back)
    assert is_out(client)


def test_cancelling_or_a_provider_in_trouble_leads_back_to_the_password(client, google, caplog):
    google.script["/.well-known/openid-configuration"] = [("Down", 503), ("<html>", 200), {}]
    for _ in range(3):
        assert "cannot reach Google" in client.post(START, follow=True).text
    assert "cancelled" in round_trip(client, google, START, "rivera", deny=True).text
    google.script["/oauth2/token"] = [({"error": "invalid_client"}, 401)]
    assert "That sign-in failed" in round_trip(client, google, START, "rivera").text
    assert "(invalid_client)" in caplog.text
    assert not Teacher.objects.exists()


def test_she_is_never_sent_on_to_another_site(client, google, teacher):
    back = google.consent(destination(client.post(START, {"next": "//other.example/"})), "rivera")
    assert client.get(back).url == "/"


def test_many_failures_from_the_schools_one_address_lock_nobody_out(client, google, teacher):
    for _ in range(40):
        state = query_of(destination(client.post(START)))["state"]
        client.get(f"{START}callback/", {"state": state, "error": "access_denied"})
    round_trip(client, google, START, "rivera")
    assert get_user(client) == teacher
