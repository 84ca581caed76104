"""The audit log: exports, erasures and changes of access."""

from datetime import datetime

from classrooms.models import AuditEntry, Classroom, Student, Teacher


def record(
    actor: Teacher | None,
    action: str,
    *,
    now: datetime,
    classroom: Classroom | None = None,
    student: Student | None = None,
    teacher: Teacher | None = None,
) -> AuditEntry:
    """Note an action, given as a fixed phrase such as "Exported a class", never with a name in it.

    The actor is None when the server did it. Record an erasure before the row is deleted.
    """
    return AuditEntry.objects.create(
        happened_at=now,
        actor=actor,
        action=action,
        classroom=classroom,
        student_id=student.pk if student else None,
        teacher=teacher,
    )
