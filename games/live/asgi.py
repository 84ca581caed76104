"""What the layers in front of Django share."""

from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Any, Any, Any], Awaitable[None]]


def replaying(first: Message, receive: Receive) -> Receive:
    """Hand on a message that has already been read."""
    unread = [first]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


async def reply(send: Send, status: int, body: str = "", kind: bytes = b"text/plain") -> None:
    headers, content = [(b"cache-control", b"no-store")], body.encode()
    if content:
        headers.append((b"content-type", kind + b"; charset=utf-8"))
        headers.append((b"content-length", b"%d" % len(content)))
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": content})
