"""One connection a process hears the other processes' wake-ups from PostgreSQL."""

import asyncio
import logging

import msgspec
from django.db import connection

from games.live.hub import hub
from games.live.publish import POSTGRES_CHANNEL, Notice

RETRY_SECONDS = 0.5
logger = logging.getLogger(__name__)


async def listen() -> None:
    """Runs until it is cancelled. SQLite means one process, so there is nothing to hear."""
    if connection.vendor != "postgresql":
        return
    import psycopg

    parameters = connection.get_connection_params()
    for django_only in ("cursor_factory", "context"):
        parameters.pop(django_only, None)
    parameters.setdefault("keepalives_idle", 10)
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(autocommit=True, **parameters) as link:
                await link.execute(f"LISTEN {POSTGRES_CHANNEL}")
                hub.forget_everything()
                async for notice in link.notifies():
                    hub.publish(*msgspec.json.decode(notice.payload, type=Notice))
        except (psycopg.Error, msgspec.DecodeError):
            logger.warning("Lost the database's wake-ups. Reconnecting.")
        await asyncio.sleep(RETRY_SECONDS)
