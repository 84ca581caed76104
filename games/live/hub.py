"""This process's channel versions, and the requests that wait on them."""

import asyncio
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

import msgspec

from games.live.channels import is_clock

# Forgetting a channel costs each of its screens one render, so the oldest can simply go.
MOST_CHANNELS = 50_000


class Retiming(msgspec.Struct, frozen=True, array_like=True):
    """What a clock channel carries, in the server's time."""

    closed_ms: int  # when the round was going to end
    closes_ms: int
    deadline_ms: int | None


class Hub:
    """Any thread may publish. Only the event loop waits."""

    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self._lock = threading.Lock()
        self._versions: dict[str, int] = {}
        self._retimings: dict[str, tuple[int, Retiming]] = {}
        self._waits: dict[str, set[asyncio.Event]] = {}

    def learn(self, versions: Mapping[str, int]) -> None:
        """Take a freshly rendered screen's word for the channels that nothing is known of."""
        with self._lock:
            for channel, version in versions.items():
                self._versions.setdefault(channel, version)
            while len(self._versions) > MOST_CHANNELS:
                oldest = next(iter(self._versions))
                del self._versions[oldest]
                self._retimings.pop(oldest, None)

    def publish(
        self, channels: Iterable[str], version: int, retiming: Retiming | None = None
    ) -> None:
        with self._lock:
            changed = [name for name in channels if self._versions.get(name, -1) < version]
            if retiming is not None:
                self._retimings.update({n: (version, retiming) for n in changed if is_clock(n)})
            self._versions.update(dict.fromkeys(changed, version))
        changed = [name for name in changed if name in self._waits]
        if changed and self.loop is not None and not self.loop.is_closed():
            self.loop.call_soon_threadsafe(self._wake, changed)

    def forget_everything(self) -> None:
        """After wake-ups may have been missed, every screen asks Django again."""
        with self._lock:
            self._versions.clear()
            self._retimings.clear()
        self._wake(list(self._waits))

    def news_for(self, seen: Mapping[str, int]) -> list[str]:
        """The channels that have moved on. An unknown one may have."""
        known = self._versions.get
        return [name for name, version in seen.items() if known(name, version + 1) > version]

    def retiming_of(self, channel: str) -> tuple[int, Retiming] | None:
        """A clock channel's version, and what it last carried."""
        return self._retimings.get(channel)

    @contextmanager
    def listening(self, channels: Iterable[str]) -> Iterator[asyncio.Event]:
        self.loop = asyncio.get_running_loop()
        woken, names = asyncio.Event(), list(channels)
        for name in names:
            self._waits.setdefault(name, set()).add(woken)
        try:
            yield woken
        finally:
            for name in names:
                self._waits[name].discard(woken)
                if not self._waits[name]:
                    del self._waits[name]

    def _wake(self, channels: list[str]) -> None:
        for name in channels:
            for woken in self._waits.get(name, ()):
                woken.set()


hub = Hub()
