"""Add jobs. The table is the queue: a message on Redis only says to look at it now."""

import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import transaction

from classrooms.models import Teacher
from games.jobs.registry import TASKS
from games.models.jobs import Job

logger = logging.getLogger(__name__)

RUN_JOB = "spellroom.run_job"
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
job_added = threading.Event()
# Its thread starts with the first message, so a site with no broker never has one.
_sender = ThreadPoolExecutor(1, thread_name_prefix="job-sender")


def enqueue(
    task_name: str, *, now: datetime, requested_by: Teacher | None = None, **arguments: Any
) -> Job:
    """Add a job that starts once this transaction commits. It never waits for Redis."""
    job = Job.objects.create(
        task=task_name, arguments=arguments, requested_by=requested_by, created_at=now, due_at=now
    )
    if settings.CELERY_BROKER_URL:
        transaction.on_commit(lambda: _sender.submit(send_to_worker, job.pk), robust=True)
    else:
        transaction.on_commit(job_added.set)
    return job


def add_scheduled_jobs(now: datetime) -> None:
    """Periods, not hours of the day: a laptop that is shut at night still gets its backup."""
    for name, task in TASKS.items():
        if task.every:
            Job.objects.get_or_create(
                task=name,
                period=_period_start(now, task.every),
                defaults={"created_at": now, "due_at": now},
            )


def _period_start(now: datetime, length: timedelta) -> datetime:
    return now - (now - EPOCH) % length


def send_to_worker(job_id: int) -> None:
    # Imported here so that a laptop never loads Celery.
    from celery import current_app

    try:
        with current_app.connection_for_write(transport_options={"max_retries": 0}) as broker:
            current_app.send_task(RUN_JOB, args=[job_id], connection=broker, retry=False)
    except Exception as error:
        logger.warning("Job %s waits for the broker (%s).", job_id, type(error).__name__)
