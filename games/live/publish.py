"""Tell every process that channels have changed, once the change is committed."""

from collections.abc import Sequence

import msgspec
from django.db import connection, transaction

from games.live.hub import Retiming, hub

POSTGRES_CHANNEL = "spellroom_live"
Notice = tuple[Sequence[str], int, Retiming | None]


def publish(channels: Sequence[str], version: int, retiming: Retiming | None = None) -> None:
    """Call inside the transaction that made the change."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            payload = msgspec.json.encode((channels, version, retiming)).decode()
            cursor.execute("SELECT pg_notify(%s, %s)", [POSTGRES_CHANNEL, payload])
    transaction.on_commit(lambda: hub.publish(channels, version, retiming))
