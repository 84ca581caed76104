from classrooms.models.classes import Classroom, Membership
from classrooms.models.security import AuditEntry, Strike
from classrooms.models.students import Enrolment, Student, Transfer
from classrooms.models.teachers import Invitation, Teacher

__all__ = [
    "AuditEntry",
    "Classroom",
    "Enrolment",
    "Invitation",
    "Membership",
    "Strike",
    "Student",
    "Teacher",
    "Transfer",
]
