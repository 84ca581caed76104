"""Limits on guessing, kept in the database so that every server process shares them.

Never key one on an address alone: a whole school shares a single address.
"""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db.models import Count
from django.utils.crypto import salted_hmac

from classrooms.models import Strike

LONGEST_WINDOW = timedelta(days=1)


def blocked(key: str, *, limit: int, window: timedelta, now: datetime) -> bool:
    return Strike.objects.filter(key=_hashed(key), happened_at__gt=now - window).count() >= limit


def blocked_among(keys: Iterable[str], *, limit: int, window: timedelta, now: datetime) -> set[str]:
    """Those of the keys that are blocked, in one query."""
    by_hash = {_hashed(key): key for key in keys}
    counts = (
        Strike.objects.filter(key__in=by_hash, happened_at__gt=now - window)
        .values("key")
        .annotate(strikes=Count("pk"))
        .filter(strikes__gte=limit)
    )
    return {by_hash[row["key"]] for row in counts}


def strike(key: str, *, now: datetime) -> None:
    Strike.objects.filter(happened_at__lt=now - LONGEST_WINDOW).delete()
    Strike.objects.create(key=_hashed(key), happened_at=now)


def clear(key: str) -> None:
    Strike.objects.filter(key=_hashed(key)).delete()


def _hashed(key: str) -> str:
    return salted_hmac("classrooms.throttle", key, algorithm="sha256").hexdigest()
