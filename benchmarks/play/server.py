"""The benchmark's own server, and what it uses of the machine."""

import asyncio
import socket
import subprocess
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from benchmarks.play.browser import HOST, Browser

MANAGE = Path(__file__).resolve().parents[2] / "manage.py"
START_SECONDS = 120


def cpu_seconds(processes: Iterable[psutil.Process]) -> float:
    total = 0.0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


class Server:
    def __init__(self, workers: int) -> None:
        with socket.create_server((HOST, 0)) as probe:
            self.port: int = probe.getsockname()[1]
        self.workers = workers
        self.process: psutil.Popen | None = None
        self.spent_seconds = 0.0  # by processes that have since been killed
        self.peak_bytes = self.peak_threads = 0

    @property
    def processes(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)] if self.process else []

    @property
    def cpu_ms(self) -> float:
        return 1000 * (self.spent_seconds + cpu_seconds(self.processes))

    async def start(self) -> None:
        flags = ["--port", str(self.port), "--workers", str(self.workers)]
        command = [sys.executable, str(MANAGE), "serve", *flags]
        self.process = psutil.Popen(command, stdout=subprocess.DEVNULL)
        async with asyncio.timeout(START_SECONDS):
            while not await self._is_ready():
                if self.process.poll() is not None:
                    raise RuntimeError("The server stopped: the lines above say why.")
                await asyncio.sleep(0.1)

    def kill(self) -> None:
        self.spent_seconds = self.cpu_ms / 1000
        processes, self.process = self.processes, None
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        for parent in processes[:1]:
            parent.wait()

    def database_connections(self, database: Mapping[str, Any]) -> int | None:
        """Counted from outside: handles on SQLite's log, or sockets to PostgreSQL's port."""
        if "sqlite" in database["ENGINE"]:
            files = (file for process in self.processes for file in process.open_files())
            return sum(file.path.endswith("-wal") for file in files)
        links = (link for process in self.processes for link in process.net_connections())
        port = int(database["PORT"] or 5432)
        return sum(bool(link.raddr) and link.raddr.port == port for link in links) or None

    async def watch(self) -> None:
        """Note the peaks, until it is cancelled."""
        while True:
            with suppress(psutil.NoSuchProcess):
                processes = self.processes
                held = sum(process.memory_info().rss for process in processes)
                self.peak_bytes = max(self.peak_bytes, held)
                self.peak_threads = max(self.peak_threads, sum(p.num_threads() for p in processes))
            await asyncio.sleep(0.5)

    async def _is_ready(self) -> bool:
        browser = Browser(self.port)
        reply = await browser.ask("/healthz")
        browser.close()
        return reply.status == 200
