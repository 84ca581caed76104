import csv
from datetime import date

import pytest
from django.urls import reverse

from classrooms.models import AuditEntry
from tests.classrooms.factories import students_of
from tests.games.practice.helpers import begin, give, set_homework, teacher_of, write


@pytest.fixture
def download(make_classroom, make_teacher, client_for):
    """One child is absent, one has done half, and one has three words of four right."""
    names = ["=SUM(A1)", "Ben Tran", "Zoë O'Neil-Park"]
    classroom = make_classroom(make_teacher(name="Ms Vale"), names)
    by_name = {child.full_name: child for child in students_of(classroom)}
    for name, school_id in zip(names, ("0071", "0072", "0073"), strict=True):
        by_name[name].school_id = school_id
        by_name[name].save()
    give(classroom, "snail knee rain mud")
    homework = set_homework(classroom, title="Week 1", due_on=date(2099, 3, 6))
    for name, typed in ((names[1], "snail knee"), (names[2], "snale knee rain mud")):
        write(begin(homework, by_name[name]), students_of(classroom).index(by_name[name]), typed)
    client, url = (
        client_for(teacher_of(classroom)),
        reverse("practice:gradebook", args=[homework.pk]),
    )
    return lambda **query: client.get(url, query)


def rows(response, encoding="utf-8-sig"):
    return list(csv.reader(response.content.decode(encoding).splitlines()))


def test_plain_csv_is_keyed_by_the_id_as_written_and_leaves_the_absent_blank(download):
    assert rows(download(layout="plain", mark="completion")) == [
        ["Student ID", "Last name", "First name", "Week 1"],
        ["0071", "", "'=SUM(A1)", ""],
        ["0072", "Tran", "Ben", "50"],
        ["0073", "O'Neil-Park", "Zoë", "100"],
    ]
    assert AuditEntry.objects.filter(action="Exported homework marks").count() == 1


def test_canvas_gets_its_five_columns_and_accuracy_only_for_finished_work(download):
    assert rows(download(layout="canvas", mark="accuracy")) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Week 1"],
        ["Points Possible", "", "", "", "", "100"],
        ["'=SUM(A1)", "", "0071", "", "", ""],
        ["Tran, Ben", "", "0072", "", "", ""],
        ["O'Neil-Park, Zoë", "", "0073", "", "", "75"],
    ]


def test_powerteacher_gets_the_shape_of_its_own_template(download):
    assert rows(download(layout="powerteacher", mark="accuracy"), "utf-8") == [
        ["Teacher Name:", "Ms Vale", ""],
        ["Class:", "Room 12", ""],
        ["Assignment Name:", "Week 1", ""],
        ["Due Date:", "2099-03-06", ""],
        ["Points Possible:", "100.0", ""],
        ["Extra Points:", "0.0", ""],
        ["Score Type:", "POINTS", ""],
        ["Student Num", "Student Name", "Score"],
        ["0071", "'=SUM(A1)", ""],
        ["0072", "Tran, Ben", ""],
        ["0073", "O'Neil-Park, Zoë", "75"],
    ]


def test_game_points_are_never_a_mark(make_classroom, client_for):
    classroom = make_classroom()
    url = reverse("practice:gradebook", args=[set_homework(classroom, "word-bits").pk])
    page = client_for(teacher_of(classroom)).get(url, {"mark": "accuracy"}, follow=True)
    assert "no such file" in page.text
