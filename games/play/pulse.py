"""A server's heartbeat: presence, outages and outcomes. Play never waits for it."""

import logging
import threading
from datetime import datetime

from django.db import close_old_connections, connection
from django.utils import timezone

from games.live.presence import write_presence
from games.outcomes import settle_outcomes
from games.play.attendance import take_roll
from games.play.outages import BEAT_EVERY, beat

ROUNDS_A_BEAT = 5
logger = logging.getLogger(__name__)


def pulse(now: datetime) -> None:
    beat(now)
    write_presence(now)
    take_roll(now)
    settle_outcomes(limit=ROUNDS_A_BEAT)


class Pulse:
    def __init__(self) -> None:
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="pulse", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join(timeout=1)

    def _run(self) -> None:
        while True:
            try:
                pulse(timezone.now())
            except Exception:
                logger.exception("The pulse missed a beat.")
                close_old_connections()
            if self._stopping.wait(BEAT_EVERY.total_seconds()):
                connection.close()
                return
