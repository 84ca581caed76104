import pytest
from django.template.loader import render_to_string
from django.test import Client
from django.urls import reverse


@pytest.mark.parametrize("status", [400, 403, 404, 500])
def test_an_error_page_needs_no_request_and_no_database(status):
    assert "Join a game" in render_to_string(f"{status}.html")


def test_a_stale_form_gets_a_plain_explanation():
    response = Client(enforce_csrf_checks=True).post(reverse("signin:out"))
    assert (response.status_code, "open too long" in response.text) == (403, True)


def test_a_substitute_is_shown_no_tab_that_he_cannot_open(
    make_teacher, make_classroom, make_substitute, client_for
):
    teacher = make_teacher()
    room = make_classroom(teacher)
    for route in ("classrooms:students", "classrooms:settings", "games:history"):
        link = f'href="{reverse(route, args=[room.pk])}"'
        assert link in client_for(teacher).get(room.get_absolute_url()).text
        assert link not in client_for(make_substitute(room)).get(room.get_absolute_url()).text
