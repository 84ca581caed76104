from django.urls import reverse

from classrooms.models import Student
from classrooms.rosters import year
from games.models import Attempt
from games.models.outcomes import PatternOutcome
from games.outcomes import rebuild_outcomes, settle_outcomes
from tests.classrooms.factories import client_of, new_classroom
from tests.games.playing import Sitting
from tests.games.practice.helpers import begin
from tests.games.records.history import play_a_term
from tests.games.rulings.ruling import said


def merge(teacher, kept, duplicate):
    url = reverse("records:merge", args=[kept.pk])
    return client_of(teacher).post(url, {"duplicate": duplicate.pk})


def evidence(student):
    return sorted(student.outcomes.values_list("objective", "word", "right"))


def test_a_merge_keeps_every_word_when_both_played_the_same_game_and_homework(db):
    term = play_a_term()
    duplicate, kept, _ = term.students
    task = duplicate.tasks.get()
    kept.tasks.create(homework=task.homework)
    Student.objects.filter(pk=duplicate.pk).update(school_id="007", time_factor=150)
    words = Attempt.objects.filter(seat__student__in=[kept, duplicate]).count()
    merge(term.teacher, kept, duplicate)
    kept.refresh_from_db()
    assert not Student.objects.filter(pk=duplicate.pk).exists()
    assert (kept.first_name, kept.school_id, kept.time_factor) == ("Ben", "007", 150)
    assert Attempt.objects.filter(seat__student=kept).count() == words
    assert kept.enrolments.count() == 1
    assert begin(task.homework, kept).session_id == task.session_id
    assert not PatternOutcome.objects.filter(student_id=duplicate.pk).exists()
    settle_outcomes()
    merged = evidence(kept)
    assert ("spelling", "flamingo", False) in merged
    rebuild_outcomes()
    assert evidence(kept) == merged


def test_a_merge_during_a_game_leaves_the_child_one_seat(db):
    sitting = Sitting().start().deal("birds", "a")
    said(sitting, 0, "eagle")
    merge(sitting.teacher, sitting.students[1], sitting.students[0])
    assert said(sitting, 1, "parrot").verdict == "accepted"
    assert Attempt.objects.filter(seat__student=sitting.students[1]).count() == 2


def test_merging_a_listed_child_into_a_removed_record_keeps_her_in_the_class(db):
    term = play_a_term()
    kept, duplicate, _ = term.students
    year.remove(term.teacher, kept.enrolments.get(), now=term.now)
    merge(term.teacher, kept, duplicate)
    assert kept in Student.objects.enrolled_in(term.classroom)
    assert not year.undoable_removals(now=term.now).exists()


def test_a_child_is_never_merged_with_herself_or_another_teachers(db):
    term = play_a_term()
    stranger = Student.objects.enrolled_in(new_classroom(names=["Otto Vance"])).get()
    for duplicate in (term.students[0], stranger):
        merge(term.teacher, term.students[0], duplicate)
    assert Student.objects.count() == 4
