"""Slow and scheduled work, done by a Celery worker or else by a thread in `serve`."""

from games.jobs.queue import enqueue
from games.jobs.registry import task
from games.jobs.running import report_progress, run_waiting_jobs

__all__ = ["enqueue", "report_progress", "run_waiting_jobs", "task"]
