"""How a class stands with Classroom, as far as is known without calling Google."""

from classrooms.access import editable_classrooms
from classrooms.google.connections import connection_of, problem_with
from classrooms.google.problems import Problem
from classrooms.models import CourseLink, Teacher


def reader_of(link: CourseLink, asking: Teacher) -> Teacher:
    """Whose connection a sync uses: the importer's while it works, and else the asker's own."""
    still_teaches = editable_classrooms(link.teacher).filter(pk=link.classroom_id).exists()
    works = still_teaches and not problem_with(connection_of(link.teacher))
    return link.teacher if works else asking


def problem_of(link: CourseLink, asking: Teacher) -> Problem | None:
    last_time = Problem(link.problem) if link.problem else None
    return problem_with(connection_of(reader_of(link, asking))) or last_time
