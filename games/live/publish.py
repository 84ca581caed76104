"""Tell every process that channels have changed, once the change is committed."""

from collections.abc import Sequence

from django.db import connection, transaction

from games.live.hub import hub

POSTGRES_CHANNEL = "spellroom_live"


def publish(channels: Sequence[str], version: int) -> None:
    """Call inside the transaction that made the change."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            payload = " ".join([str(version), *channels])
            cursor.execute("SELECT pg_notify(%s, %s)", [POSTGRES_CHANNEL, payload])
    transaction.on_commit(lambda: hub.publish(channels, version))
