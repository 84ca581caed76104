"""Time that every server was down is given back to the open rounds."""

from datetime import datetime, timedelta

from django.db import transaction

from games.engine.moves import Outage
from games.models import Heartbeat, Match, Seat
from games.models.times import to_ms
from games.play.moves import make_move

BEAT_EVERY = timedelta(seconds=1)
SHORTEST_OUTAGE = timedelta(seconds=3)


def beat(now: datetime) -> None:
    if give_back_lost_time(now):
        return
    if not Heartbeat.objects.filter(pk=1, beat_at__lt=now).update(beat_at=now):
        Heartbeat.objects.get_or_create(pk=1, defaults={"beat_at": now})


def give_back_lost_time(now: datetime) -> bool:
    """Returns whether there had been an outage. Call before expiring any deadline."""
    silent = Heartbeat.objects.filter(beat_at__lt=now - SHORTEST_OUTAGE)
    if not silent.exists():
        return False
    with transaction.atomic():
        heartbeat = silent.select_for_update().first()
        if heartbeat is None:
            return True
        for match in Match.objects.filter(is_finished=False).select_related("session"):
            lost_ms = to_ms(now) - to_ms(max(heartbeat.beat_at, match.moved_at))
            if lost_ms > 0:
                make_move(match, Outage(lost_ms, at_ms=to_ms(now)))
        # Nobody could be heard, so nobody has been away.
        Seat.objects.filter(session__ended_at__isnull=True, is_away=False).update(last_seen_at=now)
        Heartbeat.objects.update(beat_at=now)
    return True
