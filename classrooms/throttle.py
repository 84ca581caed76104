"""Limits on guessing, kept in the database so that every server process shares them.

Never key one on an address alone: a whole school shares a single address.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils.crypto import salted_hmac

from classrooms.models import Strike

LONGEST_WINDOW = timedelta(days=1)


def blocked(key: str, *, limit: int, window: timedelta, now: datetime) -> bool:
    return _since(now - window).filter(key=_hashed(key)).count() >= limit


def strike(key: str, *, now: datetime, device: str = "") -> None:
    Strike.objects.filter(happened_at__lt=now - LONGEST_WINDOW).delete()
    Strike.objects.create(key=_hashed(key), device=device and _hashed(device), happened_at=now)


def clear(key: str) -> None:
    Strike.objects.filter(key=_hashed(key)).delete()


@dataclass(frozen=True)
class Rate:
    limit: int
    window: timedelta

    def reached_by(self, times: Iterable[datetime], now: datetime) -> bool:
        return sum(time > now - self.window for time in times) >= self.limit


@dataclass(frozen=True)
class Guard:
    """Limits the guesses at each person's secret from one device, from all, and by each device.

    One device's limit for a person must be under the person's own, so that a single
    prankster locks out only himself.
    """

    name: str
    for_person_on_device: tuple[Rate, ...]
    for_person: Rate
    for_device: Rate

    def blocks(self, person: str, device: str, *, now: datetime, trusted: bool = False) -> bool:
        """A trusted device is not held to what others guessed."""
        strikes = self._strikes([person], now)[person]
        this_device = _hashed(self._key(device))
        here = [time for source, time in strikes if source == this_device]
        by_device = _since(now - self.for_device.window).filter(device=this_device)
        return (
            any(rate.reached_by(here, now) for rate in self.for_person_on_device)
            or (not trusted and self.for_person.reached_by((time for _, time in strikes), now))
            or by_device.count() >= self.for_device.limit
        )

    def locked_among(self, people: Iterable[str], *, now: datetime) -> set[str]:
        """Those who are locked out on at least one device, in one query."""
        locked = set()
        for person, strikes in self._strikes(people, now).items():
            on_a_device = any(
                rate.reached_by((time for source, time in strikes if source == device), now)
                for device in {source for source, _ in strikes}
                for rate in self.for_person_on_device
            )
            if on_a_device or self.for_person.reached_by((time for _, time in strikes), now):
                locked.add(person)
        return locked

    def note_miss(self, person: str, device: str, *, now: datetime) -> None:
        strike(self._key(person), now=now, device=self._key(device))

    def note_success(self, person: str, device: str) -> None:
        """Forgives this device alone, so that a guesser elsewhere gains no fresh tries."""
        key, source = _hashed(self._key(person)), _hashed(self._key(device))
        Strike.objects.filter(key=key, device=source).delete()

    def unlock(self, person: str) -> None:
        clear(self._key(person))

    def _key(self, part: str) -> str:
        return f"{self.name}:{part}"

    def _strikes(
        self, people: Iterable[str], now: datetime
    ) -> dict[str, list[tuple[str, datetime]]]:
        by_hash = {_hashed(self._key(person)): person for person in people}
        strikes = defaultdict(list)
        for row in _since(now - LONGEST_WINDOW).filter(key__in=by_hash):
            strikes[by_hash[row.key]].append((row.device, row.happened_at))
        return strikes


def _since(start: datetime) -> QuerySet[Strike]:
    return Strike.objects.filter(happened_at__gt=start)


def _hashed(key: str) -> str:
    return salted_hmac("classrooms.throttle", key, algorithm="sha256").hexdigest()
