"""Run Django on a pool of threads, crossing to a thread once for each ordinary request.

A general WSGI adapter crosses back for the body, the headers and every chunk, and those crossings
cost as much as a small view. The request must already be whole: see `bodies.py`.
"""

import asyncio
import io
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from contextlib import closing, nullcontext
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from a2wsgi.wsgi import build_environ

from games.live.asgi import Message, Receive, Send

PIECE_BYTES = 256 * 1024


class Bridge:
    def __init__(self, site: WSGIApplication, threads: Executor) -> None:
        self.site = site
        self.threads = threads

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        body: Any = io.BytesIO((await receive()).get("body", b""))
        start: Message = {"type": "http.response.start"}
        environ: Any = build_environ(scope, body)
        pieces = self._pieces(environ, start)
        loop = asyncio.get_running_loop()
        piece, has_more = await loop.run_in_executor(self.threads, next, pieces)
        await send(start)
        # A download that a slow network is still taking holds no thread.
        while has_more:
            await send({"type": "http.response.body", "body": piece, "more_body": True})
            piece, has_more = await loop.run_in_executor(self.threads, next, pieces)
        await send({"type": "http.response.body", "body": piece})

    def _pieces(self, environ: WSGIEnvironment, start: Message) -> Iterator[tuple[bytes, bool]]:
        def start_response(status: str, headers: Iterable[tuple[str, str]], *_: object) -> Any:
            start["status"] = int(status[:3])
            start["headers"] = [
                (name.lower().encode("latin-1"), value.strip().encode("latin-1"))
                for name, value in headers
            ]

        chunks: Any = self.site(environ, start_response)
        piece = b""
        with closing(chunks) if hasattr(chunks, "close") else nullcontext():
            for chunk in chunks:
                piece += chunk
                if len(piece) >= PIECE_BYTES:
                    yield piece, True
                    piece = b""
        yield piece, False
