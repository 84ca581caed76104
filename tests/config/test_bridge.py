import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from config.server.bridge import PIECE_BYTES, Bridge

SCOPE = {"method": "POST", "path": "/", "query_string": b"", "http_version": "1.1", "headers": []}


@pytest.mark.parametrize(("copies", "messages"), [(0, 1), (3, 1), (9, 3)])
def test_a_small_reply_goes_whole_and_a_large_one_in_pieces(copies, messages):
    body, sent, closed = b"abcd" * (PIECE_BYTES // 16), [], []

    class Reply(list):
        def close(self):
            closed.append(self)

    def site(environ, start_response):
        start_response("201 Created", [("Set-Cookie", " a=1"), ("Set-Cookie", " b=2")])
        with closing(environ["wsgi.input"]) as request:
            return Reply([request.read()] * copies)

    async def receive():
        return {"type": "http.request", "body": body}

    async def send(message):
        sent.append(message)

    with ThreadPoolExecutor(1) as threads:
        asyncio.run(Bridge(site, threads)(SCOPE, receive, send))

    start, *pieces = sent
    assert start["status"] == 201
    assert start["headers"] == [(b"set-cookie", b"a=1"), (b"set-cookie", b"b=2")]
    assert b"".join(piece["body"] for piece in pieces) == body * copies
    assert [piece.get("more_body", False) for piece in pieces] == [True] * (messages - 1) + [False]
    assert len(closed) == 1
