import jsonschema
import pytest
from django.urls import reverse
from django.utils import timezone

from classrooms.accounts import sharing
from classrooms.google import connections, endpoints, providers
from classrooms.google.views import shared
from classrooms.models import Classroom, CourseLink, GoogleConnection, Student
from tests.classrooms.factories import client_of, new_classroom, new_teacher, students_of
from tests.classrooms.google import discovery
from tests.classrooms.google.standin import (
    COURSES_SCOPE,
    ROSTERS_SCOPE,
    STUDENTS,
    destination,
    error,
    query_of,
    round_trip,
)
from tests.classrooms.google.stored import everything_stored
from tests.classrooms.pages import fields_of

CHOOSE, CONNECT = "/classes/google/", "/google/connect/"
THREE = {"101": "Amara Okafor", "102": "Ben Tran", "103": "Caleb Ruiz"}


def test_the_stand_in_is_held_to_the_discovery_document():
    discovery.check_reply(STUDENTS, {})
    for wrong in ({"pupils": []}, {"students": [{"userId": 7}]}, {"students": [{"name": "A"}]}):
        with pytest.raises(jsonschema.ValidationError):
            discovery.check_reply(STUDENTS, wrong)
    with pytest.raises(AssertionError):
        discovery.check_query("courses.list", {"courseStates": ["LIVE"]})


def test_the_default_addresses_are_googles(settings):
    assert f"{settings.GOOGLE_API_URL}/" == discovery.document()["baseUrl"]
    assert settings.GOOGLE_ISSUER == endpoints._GOOGLE["issuer"] == providers.google().issuer


def test_the_two_read_only_scopes_are_asked_for_at_the_first_import(google, teacher):
    client = client_of(teacher)
    assert "Connect Google Classroom" in client.get(CHOOSE).text
    query = query_of(destination(client.post(CONNECT)))
    assert set(query["scope"].split()) == {"openid", COURSES_SCOPE, ROSTERS_SCOPE}
    assert COURSES_SCOPE in discovery.method("courses.list")["scopes"]
    assert ROSTERS_SCOPE in discovery.method(STUDENTS)["scopes"]
    assert query["access_type"] == "offline"


def test_her_token_is_encrypted_and_useless_under_another_key(connected, teacher, google, settings):
    token = connections.token_of(GoogleConnection.objects.get())
    connected.get(CHOOSE)
    assert google.calls_to("/token")[0]["refresh_token"] == token
    assert token not in everything_stored()
    settings.SECRET_KEY = "another" * 8
    assert "Reconnect Google Classroom" in client_of(teacher).get(CHOOSE).text


@pytest.mark.parametrize("unticked", [COURSES_SCOPE, ROSTERS_SCOPE])
def test_granting_one_scope_of_two_asks_for_both(google, teacher, unticked):
    client = client_of(teacher)
    assert (
        "tick both boxes" in round_trip(client, google, CONNECT, "rivera", unticked=[unticked]).text
    )
    assert not google.calls_to("/courses")
    assert "No active courses" in round_trip(client, google, CONNECT, "rivera").text


@pytest.mark.parametrize("answer", [{"deny": True}, {"unticked": connections.SCOPES}])
def test_granting_nothing_stores_nothing(google, teacher, answer):
    page = round_trip(client_of(teacher), google, CONNECT, "rivera", **answer)
    assert "no access" in page.text
    assert not GoogleConnection.objects.exists()


@pytest.mark.parametrize("ignores_filters", [False, True])
def test_every_page_of_active_courses_is_offered(connected, google, ignores_filters):
    google.ignores_filters = ignores_filters
    for state in ("ARCHIVED", "PROVISIONED", "DECLINED", "SUSPENDED"):
        google.course(state, "Old", state=state)
    for number in "12345":
        google.course(number, "Reading")
    assert fields_of(connected.get(CHOOSE)).unticked["courses"] == list("12345")
    page = connected.post(CHOOSE, {"courses": ["ARCHIVED"], "grade": 4})
    assert "no longer active" in page.text


def test_a_course_is_previewed_and_only_then_stored(connected, google):
    google.course(
        "c1", "Reading", {**THREE, "104": "Maya Lopez", "105": "Maya Lopez"}, section="P2"
    )
    page = connected.post(CHOOSE, {"courses": ["c1"], "grade": 3})
    assert "Check the list" in page.text
    assert "Okafor" not in everything_stored()
    for _ in range(2):
        connected.post(reverse("classrooms:preview"), fields_of(page).sent)
    classroom = Classroom.objects.get()
    assert (classroom.name, classroom.grade) == ("Reading · P2", 3)
    assert [each.google_id for each in students_of(classroom)] == [
        "101",
        "102",
        "103",
        "104",
        "105",
    ]
    assert len(google.calls_to("/students")) == 3


def test_a_page_with_nobody_on_it_need_not_be_the_last(connected, google, import_courses):
    google.course("c1", "Reading", THREE)
    google.script["/v1/courses/c1/students"] = [{"nextPageToken": "from-0"}]
    import_courses("c1")
    assert Student.objects.count() == 3


def test_empty_replies_are_said_to_be_empty(connected, google):
    assert "No active courses" in connected.get(CHOOSE).text
    google.course("c1", "Reading")
    google.course("c2", "Writing", {"101": "Amara Okafor", "102": ""})
    assert "no students there yet" in connected.post(CHOOSE, {"courses": "c1", "grade": 4}).text
    page = connected.post(CHOOSE, {"courses": ["c1", "c2"], "grade": 4})
    assert "Reading has no students" in page.text
    assert "no name for 1 in Writing" in page.text


def test_two_courses_of_one_name_make_two_classes_that_share_a_child(google, import_courses):
    long_name = "<b>Reading</b> " * 40
    google.course("c1", long_name, THREE)
    google.course("c2", long_name, {"101": "Amara Okafor", "201": "O" * 99 + " Vance"})
    import_courses("c1", "c2")
    Classroom.objects.update(name="Renamed", roster_group="")
    page = import_courses("c1", "c2")
    assert "0 children added across 2 classes" in page.text
    sizes = {next(iter(e.courses)): len(students_of(e.classroom)) for e in CourseLink.objects.all()}
    assert sizes == {"c1": 3, "c2": 2}
    assert (Classroom.objects.count(), Student.objects.count()) == (2, 4)


@pytest.mark.parametrize("choice", [{"together": "on"}, {"column-2": ""}])
def test_two_courses_can_go_into_one_class(google, import_courses, choice):
    google.course("c1", "Reading", THREE)
    google.course("c2", "Writing", {"201": "Otto Vance"})
    import_courses("c1", "c2", **choice)
    assert CourseLink.objects.get().courses == {"c1": "Reading", "c2": "Writing"}


def test_a_class_made_by_hand_keeps_its_children_when_it_takes_a_course(connected, teacher, google):
    classroom = new_classroom(teacher)
    before = students_of(classroom)
    google.course("c1", "Reading", THREE)
    address = reverse("google:courses-into", args=[classroom.pk])
    page = connected.post(address, {"courses": "c1", "grade": 4})
    connected.post(reverse("classrooms:preview"), fields_of(page).sent)
    assert students_of(classroom) == before
    assert [child.google_id for child in students_of(classroom)] == list(THREE)
    assert CourseLink.objects.get().classroom == classroom


def test_a_list_that_breaks_off_is_not_previewed(connected, google):
    google.course("c1", "Reading", THREE)
    google.script["/v1/courses/c1/students"] = [None, *[error(503)] * 3]
    page = connected.post(CHOOSE, {"courses": "c1", "grade": 4})
    assert "busy or out of reach" in page.text
    assert "Amara" not in page.text


def test_pages_that_wait_for_classroom_never_take_every_thread(connected, google):
    with shared.turn_to_wait(), shared.turn_to_wait():
        assert "busy" in connected.get(CHOOSE).text
    assert google.calls == []
    assert "No active courses" in connected.get(CHOOSE).text


@pytest.mark.parametrize("google_is_up", [True, False])
def test_disconnecting_deletes_the_token_and_keeps_the_class(
    connected, google, classroom, google_is_up
):
    token = connections.token_of(GoogleConnection.objects.get())
    google.script["/revoke"] = [] if google_is_up else [error(503)] * 3
    page = connected.post(reverse("google:disconnect"), follow=True)
    assert ("could not tell Google" not in page.text) is google_is_up
    assert google.calls_to("/revoke")[0] == {"token": token}
    assert not GoogleConnection.objects.exists()
    assert len(students_of(classroom)) == 5


def test_deactivating_a_teacher_deletes_her_token(connected, teacher):
    assert GoogleConnection.objects.exists()
    sharing.set_active(new_teacher(is_administrator=True), teacher, False, now=timezone.now())
    assert not GoogleConnection.objects.exists()
