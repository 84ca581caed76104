"""A live screen, kept up to date as static/js/live.js keeps it."""

import asyncio
import random
import re
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import quote

from benchmarks.play.browser import Browser, Reply
from benchmarks.play.tally import Tally, now_ms

RETRY_SECONDS = 1.5
PATIENCE_SECONDS = 8
_SCREEN = re.compile(r'<div class="screen[^>]*>')
_DATA = re.compile(r'data-([\w-]+)(?:="([^"]*)")?')
_SOURCE = re.compile(r'data-source="([^"]+)"[^>]*data-patience="(\d+)"')


@dataclass(slots=True)
class Ending:
    """When one phase of a table's round was due to end, by its clock or by a press."""

    known_at_ms: float = 0
    deadline_ms: float = float("inf")
    pressed_ms: float = float("inf")


class Screen:
    def __init__(self, browser: Browser, tally: Tally, endings: dict[str, Ending]) -> None:
        self.browser, self.tally, self.endings = browser, tally, endings
        self.html = ""
        self.data: dict[str, str] = {}
        self.changed = asyncio.Event()
        self.is_stale = False
        self.polling: asyncio.Task[None] | None = None

    @property
    def task(self) -> str:
        return self.data.get("task", "")

    def open(self, page: Reply) -> None:
        found = _SOURCE.search(page.text)
        if found is None:
            raise RuntimeError(f"{page.location} gave {page.status} and no live screen.")
        self.source, self.patience = found[1], int(found[2]) / 1000
        self._show(page.text)
        self.polling = asyncio.create_task(self._poll())

    def close(self) -> None:
        if self.polling is not None:
            self.polling.cancel()
        self.browser.close()

    async def act(self, path: str, form: Mapping[str, object]) -> Reply:
        """Drop the wait, send, and wait again. What fails is sent again, unchanged."""
        assert self.polling is not None
        self.polling.cancel()
        while not self._received(reply := await self._ask(path, form)):
            await _pause()
        self.is_stale |= reply.status == 204
        self.polling = asyncio.create_task(self._poll())
        return reply

    def pressed(self) -> None:
        self.endings.setdefault(self.task, Ending()).pressed_ms = now_ms()

    async def until_task_is_not(self, task: str) -> None:
        while self.task == task:
            self.changed.clear()
            await self.changed.wait()

    async def _poll(self) -> None:
        while True:
            if self.is_stale:
                reply = await self._ask(self.source)
            else:
                path = f"{self.source}?watch={quote(self.data['watch'])}"
                reply = await self.browser.ask(path, patience=self.patience)
            if not self._received(reply):
                await _pause()

    async def _ask(self, path: str, form: Mapping[str, object] | None = None) -> Reply:
        return await self.browser.ask(path, form, patience=PATIENCE_SECONDS)

    def _received(self, reply: Reply) -> bool:
        if reply.status not in (200, 204) or reply.location:
            self.tally.faults[reply.status] += 1
            self.is_stale = True
            return False
        if reply.text:
            self._show(reply.text)
        return True

    def _show(self, html: str) -> None:
        tag = _SCREEN.search(html)
        assert tag is not None
        before, self.is_stale = self.task, False
        data = dict(_DATA.findall(tag[0]))
        if "retimed" in data:
            self.data |= data
        else:
            self.html, self.data = html, data
        ending = self.endings.setdefault(self.task, Ending())
        if "closes" in self.data and int(self.data["now"]) >= ending.known_at_ms:
            ending.known_at_ms, ending.deadline_ms = int(self.data["now"]), int(self.data["closes"])
        if self.task != before:
            ended = self.endings.get(before, Ending())
            if (cause_ms := min(ended.deadline_ms, ended.pressed_ms)) <= now_ms():
                self.tally.fanout_ms.append(now_ms() - cause_ms)
            self.changed.set()


async def _pause() -> None:
    await asyncio.sleep(RETRY_SECONDS * (0.5 + random.random()))
