"""A new model that holds something about a child or a class fails here until it is handled."""

from django.apps import apps
from django.db.models import CASCADE

from classrooms.models import AuditEntry, Classroom, Student
from games.models import Event, Match, Seat
from games.models.outcomes import PatternOutcome
from games.models.records import MergedRecord
from games.records.merging import MOVERS
from games.records.tables import TABLES

MODELS = apps.get_models(include_auto_created=True)
BARE_IDS = {"student_id": Student, "classroom_id": Classroom}

NOT_EXPORTED = {
    Match: "a table's state by seat number; scores and rounds are exported",
    Event: "the moves that make that state",
    MergedRecord: "a number, which the exported audit log has",
}
NOT_MERGED = {AuditEntry: "the log says what happened to each number at the time"}
ERASED_ANOTHER_WAY = {
    (Seat, Student): "the seat stays, emptied by games.records.erasing",
    (PatternOutcome, Student): "it cascades from its outcome",
    (PatternOutcome, Classroom): "it cascades from its outcome",
    (AuditEntry, Student): "it holds a number alone, and must outlive an erasure",
    (AuditEntry, Classroom): "it holds a number alone, and must outlive an erasure",
}


def links():
    """Each model that points at another, with what deleting the other does to it."""
    for model in MODELS:
        for field in model._meta.concrete_fields:
            if field.is_relation:
                yield model, field.related_model, field.remote_field.on_delete
            elif field.name in BARE_IDS:
                yield model, BARE_IDS[field.name], None


def hanging_from(root):
    found = {root}
    while more := {model for model, target, _ in links() if target in found} - found:
        found |= more
    return found


def test_all_that_hangs_from_a_child_or_a_class_is_exported():
    of_a_class = {table.model for table in TABLES}
    of_a_child = {table.model for table in TABLES if table.of_student}
    assert hanging_from(Classroom) - of_a_class <= set(NOT_EXPORTED)
    assert hanging_from(Student) - of_a_child <= set(NOT_EXPORTED)


def test_every_detail_of_a_child_but_her_secrets_is_exported():
    (children,) = (table for table in TABLES if table.model is Student)
    held = {field.name for field in Student._meta.concrete_fields}
    assert held - set(children.columns.values()) == {
        "picture_password",
        "card_code",
        "sign_in_epoch",
    }


def test_all_that_points_at_a_child_is_merged():
    assert {model for model, target, _ in links() if target is Student} == {*MOVERS, *NOT_MERGED}


def test_all_that_points_at_a_child_or_a_class_is_erased_with_it():
    personal = hanging_from(Student) | {Classroom}
    loose = {
        (m, target) for m, target, rule in links() if target in personal and rule is not CASCADE
    }
    assert loose == set(ERASED_ANOTHER_WAY)
