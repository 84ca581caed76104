"""Batches, in front of an application that only says that it was reached."""

import asyncio
import gzip
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import OperationalError

from games.live.asgi import reply
from games.live.batches import MOST_IN_A_BATCH, Batches
from games.live.gate import WOKEN_SEAT

GZIP = [(b"accept-encoding", b"gzip, br")]


async def django(scope, receive, send):
    await reply(send, 200, "django")


def bodies(render, scopes):
    async def ask(door, scope):
        sent = asyncio.Queue()
        await door(scope, None, sent.put)
        headers, body = dict(sent.get_nowait()["headers"]), sent.get_nowait()["body"]
        return (gzip.decompress(body) if b"content-encoding" in headers else body).decode()

    async def ask_all():
        with ThreadPoolExecutor(2) as threads:
            door = Batches(django, render, threads)
            return await asyncio.gather(*(ask(door, scope) for scope in scopes))

    return asyncio.run(ask_all())


def woken(seat_id, path="/a/", headers=GZIP):
    return {"path": path, "headers": headers, WOKEN_SEAT: seat_id}


def test_screens_that_wake_together_are_rendered_together_and_each_gets_its_own():
    sizes = []

    def render(path, asking):
        sizes.append(len(asking))
        return [f"{path}{each.seat_id}" for each in asking]

    seats = range(MOST_IN_A_BATCH + 2)
    found = bodies(render, [woken(7, "/b/"), *map(woken, seats)])
    assert found == ["/b/7", *(f"/a/{seat}" for seat in seats)]
    assert sizes == [1, MOST_IN_A_BATCH, 2]


def test_whatever_a_batch_does_not_answer_goes_to_django():
    def render(path, asking):
        return ["batch" if each.seat_id == 1 else None for each in asking]

    scopes = [woken(1), woken(2), woken(1, headers=[]), {"path": "/a/", "headers": GZIP}]
    assert bodies(render, scopes) == ["batch", "django", "django", "django"]


@pytest.mark.parametrize(("error", "logged"), [(OperationalError, 0), (KeyError, 1)])
def test_a_failed_batch_leaves_nobody_waiting(error, logged, caplog):
    def render(path, asking):
        raise error

    assert bodies(render, [woken(1), woken(2)]) == ["django", "django"]
    assert len(caplog.records) == logged
