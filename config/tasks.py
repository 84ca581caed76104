"""The site's own background tasks."""

from datetime import timedelta

from django.utils import timezone

from config.backups.erase import erase_from_backups
from config.backups.save import back_up
from games.jobs import task
from games.models.jobs import Job
from games.records.erasing import BACKUPS_TASK


@task("backup", every=timedelta(days=1))
def scheduled_backup(job: Job) -> dict[str, str]:
    return {"file": back_up(timezone.localtime()).name}


@task(BACKUPS_TASK)
def erase_in_backups(job: Job, *, rows: dict[str, list[int]], seat_ids: list[int]) -> None:
    erase_from_backups(rows, seat_ids)
