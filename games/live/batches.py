"""A new round wakes a whole class at once, so its screens are rendered together.

One batch runs at a time. That leaves the other threads for answers, which never queue behind it.
"""

import asyncio
import logging
import zlib
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass

from django.db import Error, close_old_connections

from games.live.asgi import App, Message, Receive, Send, cookies_of, header, reply
from games.live.gate import WOKEN_SEAT

# Small enough that the first screens are sent while the last are being rendered.
MOST_IN_A_BATCH = 16
logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Woken:
    seat_id: int
    cookies: dict[str, str]


# Takes a path and those who asked for it. None leaves that request to Django.
Render = Callable[[str, Sequence[Woken]], Sequence[str | None]]
Waiting = tuple[Woken, "asyncio.Future[bytes | None]"]


class Batches:
    def __init__(self, app: App, render: Render, threads: Executor) -> None:
        self.app, self.render, self.threads = app, render, threads
        self.waiting: dict[str, list[Waiting]] = {}
        self.draining: asyncio.Task[None] | None = None

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if WOKEN_SEAT in scope and b"gzip" in header(scope, b"accept-encoding"):
            rendered = asyncio.get_running_loop().create_future()
            woken = Woken(scope[WOKEN_SEAT], cookies_of(scope))
            self.waiting.setdefault(scope["path"], []).append((woken, rendered))
            self.draining = self.draining or asyncio.create_task(self._drain())
            if screen := await rendered:
                return await reply(send, 200, screen, b"text/html", encoding=b"gzip")
        return await self.app(scope, receive, send)

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while self.waiting:
                path, line = next(iter(self.waiting.items()))
                batch, line[:] = line[:MOST_IN_A_BATCH], line[MOST_IN_A_BATCH:]
                if not line:
                    del self.waiting[path]
                asking = [woken for woken, _ in batch]
                screens = await loop.run_in_executor(self.threads, self._screens, path, asking)
                for (_, rendered), screen in zip(batch, screens, strict=True):
                    if not rendered.cancelled():
                        rendered.set_result(screen)
        finally:
            self.draining = None

    def _screens(self, path: str, asking: Sequence[Woken]) -> Sequence[bytes | None]:
        try:
            return [_gzipped(html) if html else None for html in self.render(path, asking)]
        except Exception as error:
            if not isinstance(error, Error):  # Django is about to report the database's faults.
                logger.exception("A batch of screens failed.")
            return [None] * len(asking)
        finally:
            close_old_connections()


def _gzipped(html: str) -> bytes:
    """A screen is a few kilobytes, and zlib's usual tables take longer to clear than to use."""
    packer = zlib.compressobj(level=1, wbits=16 + 12, memLevel=5)
    return packer.compress(html.encode()) + packer.flush()
