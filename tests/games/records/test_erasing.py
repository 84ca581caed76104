from datetime import timedelta

import pytest
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from classrooms.models import AuditEntry, Membership, Student
from classrooms.rosters import year
from config.backups.load import restore
from config.backups.save import back_up
from games.jobs import run_waiting_jobs
from games.models import Attempt, GameSession, Match
from games.models.jobs import Job
from games.models.outcomes import Outcome
from games.outcomes import rebuild_outcomes
from games.play.moves import replayed
from games.records import traces
from games.records.bundles import request_export
from games.records.merging import merge
from games.wordlists import library_of
from games.wordlists.own_cards import create_card
from tests.classrooms.factories import client_of, new_classroom, new_teacher
from tests.games.playing import Sitting
from tests.games.records.history import (
    HER_TRACES,
    erase,
    in_the_data_folder,
    in_the_database,
    play_a_term,
)
from tests.games.rulings.ruling import said, wall

DATABASE_FILES = {".sqlite3"} if connection.vendor == "sqlite" else set()


def record_of(student):
    tries = Attempt.objects.filter(seat__student=student).order_by("pk").values_list()
    evidence = student.outcomes.values_list("objective", "word", "right")
    return list(tries), sorted(evidence), list(student.seats.values_list("score"))


@pytest.mark.parametrize("whole_class", [False, True])
def test_s28_no_file_holds_an_erased_childs_name_or_words(transactional_db, whole_class):
    term, now = play_a_term(), timezone.now()
    her = term.students[0]
    request_export(term.teacher, her, now=now)
    request_export(term.teacher, term.classroom, now=now)
    run_waiting_jobs()
    back_up(now)
    everywhere = {".zip", ".gz", *DATABASE_FILES}
    assert in_the_data_folder(HER_TRACES) == dict.fromkeys(HER_TRACES, everywhere)
    assert in_the_database(HER_TRACES) == set(HER_TRACES)

    if whole_class:
        erase(term.teacher, "records:erase-classroom", term.classroom)
    else:
        erase(term.teacher, "records:erase-student", her)
    assert in_the_database(HER_TRACES) == set()
    assert in_the_data_folder(HER_TRACES) == {trace: {".gz"} for trace in HER_TRACES}
    run_waiting_jobs()
    assert in_the_data_folder(HER_TRACES) == {}
    assert AuditEntry.objects.filter(action="Erased a child", student_id=her.pk).exists()


def test_a_backup_still_restores_everyone_else_and_keeps_its_age(transactional_db):
    term = play_a_term()
    her, ben, _ = term.students
    backup = back_up(term.now)
    made_at, before = backup.stat().st_mtime_ns, record_of(ben)
    # The backup now holds evidence under ids that the database no longer has.
    rebuild_outcomes()
    erase(term.teacher, "records:erase-student", her)
    run_waiting_jobs()
    assert backup.stat().st_mtime_ns == made_at
    restore(backup)
    assert in_the_database(HER_TRACES) == set()
    assert record_of(ben) == before


def test_erasing_a_child_reaches_a_duplicate_that_only_backups_still_hold(transactional_db):
    term = play_a_term()
    duplicate, kept, _ = term.students
    back_up(term.now)
    merge(term.teacher, kept, duplicate, now=term.now)
    erase(term.teacher, "records:erase-student", kept)
    run_waiting_jobs()
    assert in_the_data_folder(HER_TRACES) == {}


def test_the_file_is_not_rewritten_while_a_game_is_on(transactional_db):
    sitting = Sitting().start()
    traces.wipe_traces(sitting.now)
    put_off = Job.objects.filter(task=traces.WIPE_TASK, due_at__gt=sitting.now)
    assert put_off.count() == len(DATABASE_FILES)
    traces.wipe_traces(sitting.now + timedelta(hours=1))
    assert put_off.count() == len(DATABASE_FILES)


def test_s28_classmates_records_and_the_old_game_stay_whole(db):
    term = play_a_term()
    her, *classmates = term.students
    before = [record_of(child) for child in classmates]
    erase(term.teacher, "records:erase-student", her)
    rebuild_outcomes()
    assert [record_of(child) for child in classmates] == before
    assert replayed(term.match) == term.match.table
    for route in ("games:report", "games:live", "games:projector"):
        assert (
            client_of(term.teacher).get(reverse(route, args=[term.session_id])).status_code == 200
        )
    assert "canary" in term.screen(1)


def test_a_lasting_ruling_goes_with_the_child_unless_a_classmate_typed_the_word_too(db):
    term = play_a_term()
    page = client_of(term.teacher).get(reverse("records:erase-student", args=[term.students[0].pk]))
    assert "<b>arbitrage</b>" in page.text
    erase(term.teacher, "records:erase-student", term.students[0])
    birds = library_of(term.teacher).words("birds")
    assert birds.get("table")
    assert not birds.get("arbitrage")


def test_a_game_goes_on_when_the_child_whose_word_is_being_translated_is_erased(db):
    teacher, pairs = new_teacher(), {"gato": ["cat"], "vaca": ["cow"], "pato": ["duck"]}
    card = create_card(teacher, "Farm", pairs, now=timezone.now(), language="pt")
    sitting = Sitting(new_classroom(teacher), language="pt").start().deal(card.card_id, "a")
    said(sitting, 0, "gato")
    sitting.control("next")
    sitting.wait(1)
    erase(teacher, "records:erase-student", sitting.students[0])
    assert sitting.say(1, "cat") != ""
    sitting.deal(card.card_id, "a")
    assert said(sitting, 1, "vaca").verdict == "accepted"
    assert "gato" not in wall(sitting)


@pytest.mark.parametrize("confirm", ["", "yes", "erase" * 9])
def test_nothing_is_erased_without_the_word(db, confirm):
    room = new_classroom()
    teacher = room.memberships.get().teacher
    erase(teacher, "records:erase-student", Student.objects.first(), confirm)
    erase(teacher, "records:erase-classroom", room, confirm)
    assert Student.objects.enrolled_in(room).count() == 3


def test_erasing_a_class_spares_a_child_who_has_moved_on(db):
    term = play_a_term()
    Sitting(term.classroom).start().end()
    ben, next_door = term.students[1], new_classroom(names=["Otto Vance"])
    year.move(term.teacher, ben.enrolments.get(), next_door, now=term.now)
    erase(term.teacher, "records:erase-classroom", term.classroom)
    assert [child.first_name for child in Student.objects.in_name_order()] == ["Ben", "Otto"]
    assert not any(model.objects.exists() for model in (GameSession, Match, Attempt, Outcome))


def test_neither_a_co_teacher_nor_last_years_teacher_erases_what_is_anothers(db):
    term, colleague = play_a_term(), new_teacher()
    Membership.objects.create(teacher=colleague, classroom=term.classroom, role="co-teacher")
    assert erase(colleague, "records:erase-classroom", term.classroom).status_code == 404
    year.carry_forward(colleague, term.classroom, "Room 13", 5, term.students, now=term.now)
    assert erase(term.teacher, "records:erase-student", term.students[0]).status_code == 404
