"""How an area declares its routes, in a file named routes_<area>.py with a list called ROUTES."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum

from django.test import Client

from tests.classrooms.factories import (
    client_of,
    new_classroom,
    new_substitute,
    new_teacher,
    students_of,
)


class Owner(Enum):
    """Who gets in. Everyone else is refused."""

    TEACHER = "the class's teacher"
    ANY_TEACHER = "any teacher, each of whom sees only her own"
    ADMINISTRATOR = "the administrator"
    CHILD = "a child of the class"
    ANY_CHILD = "any child, each of whom sees only her own"


class World:
    """Two classes that must be kept apart. Each route gets a fresh one."""

    def __init__(self):
        self.teacher = new_teacher()
        self.classroom = new_classroom(
            self.teacher, ["Quillon Abernathy", "Zephyrine Marsh"], name="Larkspur Room"
        )
        self.student, self.classmate = students_of(self.classroom)
        self.substitute = new_substitute(self.classroom)
        self.administrator = new_teacher(is_administrator=True)
        self.other_teacher = new_teacher()
        self.other_classroom = new_classroom(self.other_teacher, ["Otto Vance"], name="Room 3")
        (self.other_student,) = students_of(self.other_classroom)
        # A route's `build` may use these first, to join a game for example.
        self.clients = {
            "teacher": client_of(self.teacher),
            "child": client_of(self.student),
            "substitute": client_of(self.substitute),
            "administrator": client_of(self.administrator),
            "another teacher": client_of(self.other_teacher),
            "a child of another class": client_of(self.other_student),
            "a stranger": Client(),
        }


@dataclass
class Call:
    """A request that the owner would really make."""

    args: list = field(default_factory=list)
    data: dict = field(default_factory=dict)  # the body of a POST
    query: dict = field(default_factory=dict)
    headers: dict = field(default_factory=dict)


@dataclass
class Route:
    name: str
    owner: Owner
    methods: str = "GET"  # all that it answers, such as "GET POST"
    build: Callable[[World], Call] = lambda world: Call()
    substitute: bool = False  # whether the class's substitute gets in too


@dataclass
class Public:
    name: str
    reason: str
    methods: str = "GET"
    build: Callable[[World], Call] = lambda world: Call()
    shows_names: bool = False  # whether a stranger may be shown a child's name
