"""Slow work, recorded here so that it outlives a lost message or a killed worker."""

from django.conf import settings
from django.db import models


class Job(models.Model):
    class State(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    task = models.CharField(max_length=60)
    # Ids only, never a name or a typed word: erasing a child does not look here.
    arguments = models.JSONField(default=dict)
    result = models.JSONField(default=dict)
    requested_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="jobs"
    )
    # The start of a scheduled job's period, which stops two schedulers from both adding it.
    period = models.DateTimeField(null=True)
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    progress = models.PositiveSmallIntegerField(default=0, help_text="Percent")
    tries = models.PositiveSmallIntegerField(default=0)
    created_at = models.DateTimeField()
    # When a waiting job may start, or when a running one is taken for abandoned.
    due_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["task", "period"], name="one_job_a_period")]
        indexes = [models.Index(fields=["state", "due_at"])]

    def __str__(self) -> str:
        return f"{self.task} job {self.pk}"

    @property
    def is_finished(self) -> bool:
        return self.finished_at is not None
