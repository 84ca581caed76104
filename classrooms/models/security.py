from django.db import models

from classrooms.models.classes import Classroom
from classrooms.models.teachers import Teacher


class AuditEntry(models.Model):
    """Who did what. Children appear by number alone, so an entry can outlive an erasure."""

    happened_at = models.DateTimeField(db_index=True)
    actor = models.ForeignKey(Teacher, models.SET_NULL, null=True, related_name="+")
    action = models.CharField(max_length=80)
    teacher = models.ForeignKey(Teacher, models.SET_NULL, null=True, related_name="+")
    # No constraint, so that the number stays when the class is erased.
    classroom = models.ForeignKey(
        Classroom, models.DO_NOTHING, null=True, db_constraint=False, related_name="+"
    )
    student_id = models.BigIntegerField(null=True)

    def __str__(self) -> str:
        return f"Audit entry {self.pk}"


class Strike(models.Model):
    """One wrong guess. Key and device are keyed hashes, so it names nobody."""

    key = models.CharField(max_length=64)
    device = models.CharField(max_length=64, blank=True, db_index=True)
    happened_at = models.DateTimeField(db_index=True)

    class Meta:
        indexes = (models.Index(fields=["key", "happened_at"], name="strikes_by_key"),)

    def __str__(self) -> str:
        return f"Strike {self.pk}"
