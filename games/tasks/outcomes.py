"""Derive all the evidence again, as after an upgrade that changes the spelling patterns."""

from functools import partial

from games.jobs import report_progress, task
from games.models.jobs import Job
from games.outcomes import rebuild_outcomes


@task("rebuild-outcomes")
def rebuild(job: Job, *, classroom_id: int | None = None) -> dict[str, int]:
    return {"rounds": rebuild_outcomes(classroom_id, partial(report_progress, job))}
