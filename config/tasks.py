"""The site's own background task."""

from datetime import timedelta

from django.utils import timezone

from config.backups.save import back_up
from games.jobs import task
from games.models.jobs import Job


@task("backup", every=timedelta(days=1))
def scheduled_backup(job: Job) -> dict[str, str]:
    return {"file": back_up(timezone.localtime()).name}
