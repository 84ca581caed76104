import pytest
from django.urls import reverse

from classrooms.models import CourseLink
from tests.classrooms.factories import client_of, new_teacher
from tests.classrooms.google.standin import DOMAIN, _stand_in, google, pauses, round_trip
from tests.classrooms.pages import fields_of

__all__ = ["_stand_in", "google", "pauses"]

FIVE = {
    "101": "Amara Okafor",
    "102": "Ben Tran",
    "103": "Caleb Ruiz",
    "104": "Zoë O'Neil",
    "105": "Eli Park",
}


@pytest.fixture
def teacher(db, google):
    google.account("rivera", f"rivera@{DOMAIN}", name="Ms. Rivera")
    return new_teacher(email=f"rivera@{DOMAIN}")


@pytest.fixture
def connected(teacher, google, pauses):
    """The teacher's browser, once she has let Spellroom read her Classroom."""
    client = client_of(teacher)
    round_trip(client, google, reverse("google:connect"), "rivera")
    google.calls.clear()
    return client


@pytest.fixture
def import_courses(connected):
    def confirm(*course_ids, **choices):
        page = connected.post(reverse("google:courses"), {"courses": course_ids, "grade": 4})
        if choices:
            sent = {**fields_of(page).sent, **choices, "confirm": ""}
            page = connected.post(reverse("classrooms:preview"), sent)
        return connected.post(reverse("classrooms:preview"), fields_of(page).sent, follow=True)

    return confirm


@pytest.fixture
def classroom(google, import_courses):
    """A class of five that came from course c1."""
    google.course("c1", "Reading", FIVE)
    import_courses("c1")
    google.calls.clear()
    return CourseLink.objects.get().classroom
