"""Which seats have been heard from. Kept outside Match, and written in batches."""

import threading
from datetime import datetime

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
        Seat.objects.filter(pk__in=seat_ids).update(last_seen_at=now)
