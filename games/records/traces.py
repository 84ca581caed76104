"""Deleted rows linger in SQLite's write-ahead log, and can in the spare room of its pages."""

from datetime import datetime, timedelta

from django.db import connection

from games.jobs import enqueue
from games.models import Match

WIPE_TASK = "wipe-traces"
QUIET_FOR = timedelta(minutes=5)
# Answers wait while the log is emptied, so a long reader such as a backup is not waited for.
PATIENCE_MS = 500


def empty_the_log() -> bool:
    """Returns whether it could. Call outside a transaction."""
    if connection.vendor != "sqlite":
        return True
    with connection.cursor() as cursor:
        (usual_ms,) = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute(f"PRAGMA busy_timeout = {PATIENCE_MS}")
        try:
            was_busy, *_ = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual_ms}")
    return not was_busy


def wipe_traces(now: datetime) -> None:
    """Rewrite the file. That holds up every answer, so while a game is on it is put off."""
    if connection.vendor != "sqlite":
        return
    is_quiet = not Match.objects.filter(is_finished=False, moved_at__gt=now - QUIET_FOR).exists()
    if is_quiet:
        with connection.cursor() as cursor:
            cursor.execute("VACUUM")
    if not (empty_the_log() and is_quiet):
        enqueue(WIPE_TASK, now=now + QUIET_FOR)
