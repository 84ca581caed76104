"""Run a job under a lease, so that a killed worker's job is noticed and run again."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta

from django.db import Error, connection
from django.db.models import F, QuerySet
from django.utils import timezone

from games.jobs.registry import TASKS
from games.models.jobs import Job

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=60)
RETRY_PAUSE = timedelta(seconds=30)
MOST_TRIES = 3


def due_jobs(now: datetime) -> QuerySet[Job]:
    """Those that are waiting, and those whose worker has stopped renewing its lease."""
    unfinished = [Job.State.WAITING, Job.State.RUNNING]
    return Job.objects.filter(state__in=unfinished, due_at__lte=now).order_by("due_at", "pk")


def run_waiting_jobs() -> None:
    while job := due_jobs(timezone.now()).first():
        run_job(job.pk)


def run_job(job_id: int) -> None:
    """Does nothing if the job is finished or in other hands, so a message may come twice."""
    now = timezone.now()
    due = due_jobs(now).filter(pk=job_id)
    due.filter(tries__gte=MOST_TRIES).update(state=Job.State.FAILED, finished_at=now)
    if not due.update(state=Job.State.RUNNING, tries=F("tries") + 1, due_at=now + LEASE):
        return
    job = Job.objects.get(pk=job_id)
    try:
        with _lease_renewed(job):
            result = TASKS[job.task].work(job, **job.arguments)
        _while_ours(job).update(
            state=Job.State.DONE, progress=100, result=result or {}, finished_at=timezone.now()
        )
    except Exception:
        logger.exception("The %s failed on try %s of %s.", job, job.tries, MOST_TRIES)
        if job.tries < MOST_TRIES:
            _while_ours(job).update(state=Job.State.WAITING, due_at=timezone.now() + RETRY_PAUSE)
        else:
            _while_ours(job).update(state=Job.State.FAILED, finished_at=timezone.now())


def report_progress(job: Job, done: int, total: int) -> None:
    """Call it outside a transaction, or nobody sees it. Only a finished job shows 100."""
    percent = min(99, 100 * done // max(total, 1))
    if percent != job.progress:
        job.progress = percent
        _while_ours(job).update(progress=percent)


def _while_ours(job: Job) -> QuerySet[Job]:
    return Job.objects.filter(pk=job.pk, state=Job.State.RUNNING, tries=job.tries)


@contextmanager
def _lease_renewed(job: Job) -> Iterator[None]:
    over = threading.Event()

    def renew() -> None:
        while not over.wait(LEASE.total_seconds() / 4):
            with suppress(Error):
                _while_ours(job).update(due_at=timezone.now() + LEASE)
            connection.close()

    renewer = threading.Thread(target=renew, name="job-lease", daemon=True)
    renewer.start()
    try:
        yield
    finally:
        over.set()
        renewer.join()
