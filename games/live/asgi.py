"""What the layers in front of Django share."""

from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

from django.http import parse_cookie

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Any, Any, Any], Awaitable[None]]
_COOKIES = "spellroom.cookies"


def replaying(first: Message, receive: Receive) -> Receive:
    """Hand on a message that has already been read."""
    unread = [first]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def header(scope: Message, name: bytes) -> bytes:
    return b"; ".join(value for each, value in scope["headers"] if each == name)


def cookies_of(scope: Message) -> dict[str, str]:
    if _COOKIES not in scope:
        scope[_COOKIES] = parse_cookie(header(scope, b"cookie").decode("latin-1"))
    cookies: dict[str, str] = scope[_COOKIES]
    return cookies


async def reply(
    send: Send,
    status: int,
    body: str | bytes = "",
    kind: bytes = b"text/plain",
    encoding: bytes = b"",
) -> None:
    headers = [(b"cache-control", b"no-store")]
    content = body.encode() if isinstance(body, str) else body
    if content:
        headers += [
            (b"content-type", kind + b"; charset=utf-8"),
            (b"content-length", b"%d" % len(content)),
            (b"content-security-policy", b"default-src 'none'; frame-ancestors 'none'"),
            (b"x-content-type-options", b"nosniff"),
        ]
    if encoding:
        headers.append((b"content-encoding", encoding))
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": content})
