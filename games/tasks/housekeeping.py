"""Clear away rows that have served their purpose."""

from datetime import timedelta

from django.contrib.sessions.backends.db import SessionStore

from games.jobs import task
from games.models.jobs import Job

JOBS_KEPT_FOR = timedelta(days=30)


@task("tidy-up", every=timedelta(days=1))
def tidy_up(job: Job) -> None:
    SessionStore.clear_expired()
    Job.objects.filter(finished_at__lt=job.created_at - JOBS_KEPT_FOR).delete()
