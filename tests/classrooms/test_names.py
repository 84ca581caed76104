import pytest
from django.core.exceptions import ValidationError
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from classrooms.models import Student
from classrooms.names import display_names
from classrooms.rosters import add_student
from tests.classrooms.factories import students_of


def shown(*children):
    fields = ("first_name", "last_name", "school_id", "avatar")
    students = [
        Student(pk=pk, **dict(zip(fields, child, strict=False)))
        for pk, child in enumerate(children)
    ]
    return [name for _, name in sorted(display_names(students).items())]


def test_a_name_is_only_as_long_as_it_needs_to_be():
    children = [("Ben", "Ng"), ("Maya", "Tran"), ("Maya", "Lopez"), ("Maya", "Lee")]
    assert shown(*children) == ["Ben", "Maya T.", "Maya Lopez", "Maya Lee"]


def test_s16_namesakes_differ_by_the_end_of_their_id_or_by_their_animal():
    by_id = shown(("Maya", "Lopez", "00417"), ("Maya", "Lopez", "00562"))
    by_animal = shown(("Maya", "Lopez", "", "fox"), ("Maya", "Lopez", "", "owl"))
    assert by_id == ["Maya Lopez (…17)", "Maya Lopez (…62)"]
    assert by_animal == ["Maya Lopez (fox)", "Maya Lopez (owl)"]


firsts = st.sampled_from(["Maya", "maya", "Maya L.", "李明"])
lasts = st.sampled_from(["", "L.", "Lopez", "Lee"])


@given(st.lists(st.tuples(firsts, lasts, st.sampled_from(["", "417"]), st.just("fox")), max_size=8))
def test_no_two_classmates_are_ever_shown_alike(children):
    assert len(set(shown(*children))) == len(children)


def test_classmates_get_their_own_animals_and_pictures(make_classroom):
    children = students_of(make_classroom(names=[f"Child {n}" for n in range(36)]))
    assert len({child.avatar for child in children}) == 36
    assert len({child.picture_password for child in children}) == 36


def test_s21_a_new_child_is_added_by_name(make_classroom):
    room = make_classroom(names=[])
    child = add_student(room, "  Nguyễn   Bảo ", now=timezone.now())
    assert (students_of(room), child.full_name) == ([child], "Nguyễn Bảo")


@pytest.mark.parametrize(
    ("name", "cause"), [(" ,\x00", "Type the"), ("A" * 61, "up to 60"), ("ann lee", "already")]
)
def test_a_name_that_cannot_be_added_says_why(make_classroom, name, cause):
    with pytest.raises(ValidationError, match=cause):
        add_student(make_classroom(names=["Ann Lee"]), name, now=timezone.now())
