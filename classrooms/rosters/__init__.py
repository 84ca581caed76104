"""Class lists: reading them, and enrolling the children on them."""

from classrooms.rosters.enrolling import add_student, create_classroom

__all__ = ["add_student", "create_classroom"]
