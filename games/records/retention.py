"""What is cleared away by the clock. Running any of it twice does no harm."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from classrooms.models import Strike, Student
from classrooms.rosters.year import UNDO_PERIOD
from classrooms.throttle import LONGEST_WINDOW
from games.models import Attempt, GameSession, Seat
from games.play.lifecycle import end_game
from games.practice.own_page import SHOWN_AFTER_DUE
from games.records.bundles import delete_old_bundles
from games.records.erasing import erase_students

TRIALS_KEPT_FOR = timedelta(days=1)
DEVICES_KEPT_FOR = timedelta(days=1)
# Long enough for a game that is opened before school or paused over lunch.
ABANDONED_AFTER = timedelta(hours=6)
# Few, since on SQLite every child's answer waits while a batch is deleted.
CHILDREN_A_BATCH = 10


def sweep(now: datetime) -> None:
    while _erase_some_removed(now):
        pass
    delete_old_bundles(now)
    trials = GameSession.objects.filter(purpose=GameSession.Purpose.TRIAL)
    trials.filter(created_at__lt=now - TRIALS_KEPT_FOR).delete()
    Strike.objects.filter(happened_at__lt=now - LONGEST_WINDOW).delete()
    finished = Seat.objects.filter(session__ended_at__lt=now - DEVICES_KEPT_FOR)
    finished.exclude(device="").update(device="")
    # Typed under the wrong name and counted for nobody, so no erasure could find them.
    nobodys = finished.filter(student=None, session__ended_at__lt=now - UNDO_PERIOD)
    Attempt.objects.filter(seat__in=nobodys).delete()


def close_abandoned_games(now: datetime) -> None:
    """Homework stays open for as long as a child's own page offers it, late or not."""
    since = now - ABANDONED_AFTER
    idle = (
        GameSession.objects.open()
        .filter(created_at__lt=since)
        .exclude(Q(matches__moved_at__gte=since) | Q(seats__last_seen_at__gte=since))
        .exclude(task__homework__due_on__gte=timezone.localdate(now) - SHOWN_AFTER_DUE)
    )
    for session in idle:
        end_game(session, now)


@transaction.atomic
def _erase_some_removed(now: datetime) -> bool:
    removed = Student.objects.filter(removed_at__lte=now - UNDO_PERIOD).order_by("pk")
    batch = list(removed.select_for_update(no_key=True)[:CHILDREN_A_BATCH])
    if batch:
        erase_students(None, batch, now=now)
    return bool(batch)
