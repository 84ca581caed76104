"""Receive a request in full before it takes one of Django's few threads.

Otherwise four Chromebooks that lose the Wi-Fi in mid-answer would stop the class.
"""

import asyncio
from http import HTTPStatus

from django.conf import settings

from games.live.asgi import App, Message, Receive, Send, replaying, reply

MOST_BYTES: int = settings.LARGEST_REQUEST_BYTES
LONGEST_SILENCE_SECONDS = 30
TOO_LARGE = f"That is too large to send: the limit is {MOST_BYTES // 2**20} MB."
TOO_SLOW = "That took too long to arrive. Please send it again."
FRAMING = (b"content-length", b"transfer-encoding")


class WholeRequests:
    def __init__(self, app: App) -> None:
        self.app = app

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        framing = {name: value for name, value in scope["headers"] if name in FRAMING}
        if not framing:
            return await self.app(scope, receive, send)
        if int(framing.get(b"content-length", 0)) > MOST_BYTES:
            return await reply(send, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, TOO_LARGE)
        try:
            body = await _read(receive)
        except TimeoutError:
            return await reply(send, HTTPStatus.REQUEST_TIMEOUT, TOO_SLOW)
        if body is None:
            return None
        if len(body) > MOST_BYTES:
            return await reply(send, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, TOO_LARGE)

        scope["headers"] = [pair for pair in scope["headers"] if pair[0] not in FRAMING]
        scope["headers"].append((b"content-length", b"%d" % len(body)))
        return await self.app(
            scope, replaying({"type": "http.request", "body": body}, receive), send
        )


async def _read(receive: Receive) -> bytes | None:
    """The body, cut short once it is past the limit, or None if the sender left."""
    body = bytearray()
    while len(body) <= MOST_BYTES:
        async with asyncio.timeout(LONGEST_SILENCE_SECONDS):
            message = await receive()
        if message["type"] == "http.disconnect":
            return None
        body += message.get("body", b"")
        if not message.get("more_body"):
            break
    return bytes(body)
