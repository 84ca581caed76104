"""The nightly sync with Google Classroom, and clearing away old requests for an account."""

from datetime import timedelta
from functools import partial

from django.utils import timezone

from classrooms.google.admission import forget_lapsed_requests
from classrooms.google.providers import google_is_on
from games.jobs import report_progress, task
from games.models.jobs import Job


# It looks every hour for classes that have not had tonight's sync, so a server that was off, or
# found Google busy, catches up.
@task("sync-classroom", every=timedelta(hours=1) if google_is_on() else None)
def sync_classroom(job: Job) -> dict[str, int]:
    if not google_is_on():
        return {}
    # Imported here so that a site with no keys never loads an HTTP client.
    from classrooms.google.syncing import sync_due_classes

    return sync_due_classes(timezone.now(), partial(report_progress, job))


@task("forget-access-requests", every=timedelta(days=1))
def forget_access_requests(job: Job) -> None:
    forget_lapsed_requests(timezone.now())
