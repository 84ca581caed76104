"""Which seats have been heard from. Kept outside Match, and written in batches."""

import threading
from datetime import datetime

from django.db import connection, transaction
from django.db.models import QuerySet

from games.models import Seat

_lock = threading.Lock()
_heard: set[int] = set()


def heard_from(seat_id: int) -> None:
    with _lock:
        _heard.add(seat_id)


def write_presence(now: datetime) -> None:
    with _lock:
        seat_ids = list(_heard)
        _heard.clear()
    if seat_ids:
        mark_seen(Seat.objects.filter(pk__in=seat_ids), now)


def mark_seen(seats: QuerySet[Seat], now: datetime) -> None:
    """A seat that is locked is left for next time, since waiting for it could deadlock."""
    if not connection.features.has_select_for_update_skip_locked:
        seats.update(last_seen_at=now)
        return
    with transaction.atomic():
        free = seats.select_for_update(no_key=True, skip_locked=True).values("pk")
        Seat.objects.filter(pk__in=free).update(last_seen_at=now)
