"""Fixtures that make teachers, classes and signed-in children."""

import itertools
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from classrooms.models import Membership, Student, Teacher
from classrooms.rosters import create_classroom
from classrooms.rosters.entries import Entry, split_name
from classrooms.signin.cookies import CHILD_COOKIE, Child, child_cookie

NAMES = ("Amara Okafor", "Ben Tran", "Caleb Ruiz")
_numbers = itertools.count(1)


def new_teacher(*, password=None, **fields):
    number = next(_numbers)
    fields = {"email": f"teacher{number}@example.org", "name": f"Teacher {number}", **fields}
    return Teacher.objects.create_user(password=password, **fields)


def new_classroom(teacher=None, names=NAMES, grade=4, *, name="Room 12", now=None, **fields):
    entries = [Entry(*split_name(whole)) for whole in names]
    classroom = create_classroom(
        teacher or new_teacher(), name, grade, entries, now=now or timezone.now()
    )
    for field, value in fields.items():
        setattr(classroom, field, value)
    classroom.save()
    return classroom


def new_substitute(classroom, *, expires_at=None):
    substitute = new_teacher(is_substitute=True)
    Membership.objects.create(
        teacher=substitute,
        classroom=classroom,
        role=Membership.Role.SUBSTITUTE,
        expires_at=expires_at or timezone.now() + timedelta(days=1),
    )
    return substitute


def students_of(classroom):
    return list(Student.objects.enrolled_in(classroom))


def client_of(person, *, proved=True):
    """A browser of its own, signed in as a teacher or a child."""
    client = Client()
    if isinstance(person, Student):
        client.cookies[CHILD_COOKIE] = child_cookie(Child(person.pk, person.sign_in_epoch, proved))
    else:
        client.force_login(person)
    return client


@pytest.fixture
def make_teacher(db):
    return new_teacher


@pytest.fixture
def make_classroom(db):
    return new_classroom


@pytest.fixture
def make_substitute(db):
    return new_substitute


@pytest.fixture
def client_for(db):
    return client_of
