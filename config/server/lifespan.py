"""Start and stop the threads that live as long as a server process."""

import asyncio
import multiprocessing
import signal
import sys
from collections.abc import Sequence
from typing import Protocol

from games.live.asgi import App, Message, Receive, Send


class Service(Protocol):
    def start(self) -> None: ...

    def stop(self) -> None: ...


class WithServices:
    def __init__(self, app: App, services: Sequence[Service]) -> None:
        self.app = app
        self.services = services

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            return await self.app(scope, receive, send)
        await receive()
        _stop_with_parent()
        # Off the event loop, where Django refuses to query.
        for service in self.services:
            await asyncio.to_thread(service.start)
        await send({"type": "lifespan.startup.complete"})
        await receive()
        for service in reversed(self.services):
            await asyncio.to_thread(service.stop)
        return await send({"type": "lifespan.shutdown.complete"})


def _stop_with_parent() -> None:
    """A worker that outlived a killed `serve` would keep the port from the next one."""
    parent = multiprocessing.parent_process()
    if parent is None or sys.platform == "win32":
        return
    loop = asyncio.get_running_loop()

    def stop() -> None:
        loop.remove_reader(parent.sentinel)
        signal.raise_signal(signal.SIGTERM)

    loop.add_reader(parent.sentinel, stop)
