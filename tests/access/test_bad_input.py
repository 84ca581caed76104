"""Walks every route as its owner, with values that no database can hold."""

from urllib.parse import urlencode

import pytest
from django.db import transaction
from django.urls import NoReverseMatch, reverse

from tests.access.routes import Call, Public, World
from tests.access.test_routes import DECLARED, OWNERS

HUGE = "9" * 30
BAD_VALUES = (HUGE, "9" * 5000, "a\0b", "²")
# Fields that a route may read without its declared call sending them.
COMMON_FIELDS = ("next", "page", "student", "child", "code", "round", "attempt", "table")


def spoiled(call):
    for value in BAD_VALUES:
        for place in range(len(call.args)):
            yield Call([*call.args[:place], value, *call.args[place + 1 :]], call.data, call.query)
        for name in call.data:
            yield Call(call.args, call.data | {name: value}, call.query)
        for name in call.query:
            yield Call(call.args, call.data, call.query | {name: value})
        common = dict.fromkeys(COMMON_FIELDS, value)
        yield Call(call.args, common | call.data, common | call.query)


def statuses(client, route, call, headers):
    try:
        url = f"{reverse(route.name, args=call.args)}?{urlencode(call.query, doseq=True)}"
    except (NoReverseMatch, ValueError):  # The route's pattern does not take such a value.
        return
    for method in route.methods.split():
        with transaction.atomic():
            if method == "POST":
                yield client.post(url, call.data, headers=headers).status_code
            else:
                yield client.generic(method, url, headers=headers).status_code
            transaction.set_rollback(True)


@pytest.mark.parametrize("route", DECLARED, ids=lambda route: route.name)
def test_huge_ids_and_nul_bytes_never_cause_a_server_error(db, route):
    world = World()
    call = route.build(world)
    client = world.clients["a stranger" if isinstance(route, Public) else OWNERS[route.owner]]
    for bad in spoiled(call):
        assert all(status < 500 for status in statuses(client, route, bad, call.headers))
