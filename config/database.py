"""Look after the database as a whole: who may use it, and its version."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.files import locks
from django.core.management import CommandError
from django.db import Error, connection
from django.db.migrations.loader import MigrationLoader

Migration = tuple[str, str]
UPGRADE_LOCK = 0x5350454C  # Any number that all servers agree on.


@contextmanager
def faults_as_refusals() -> Iterator[None]:
    """Turn a fault of the database or the disk into one sentence."""
    try:
        yield
    except Error as error:
        cause = " ".join(str(error).partition("\n")[0].split()).rstrip(".")
        name = connection.settings_dict["NAME"]
        raise CommandError(f"Cannot use the database {name}: {cause}.") from error
    except OSError as error:
        place = error.filename or "the disk"
        raise CommandError(f"Cannot use {place}: {error.strerror or error}.") from error


@contextmanager
def sole_use_of_sqlite() -> Iterator[None]:
    """Screens on SQLite are woken in memory, so a second process would miss every move."""
    if connection.vendor != "sqlite":
        yield
        return
    file = Path(f"{connection.settings_dict['NAME']}.lock")
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with file.open("a") as held:
        if not locks.lock(held, locks.LOCK_EX | locks.LOCK_NB):
            raise CommandError(f"Spellroom is already running on {file.parent}: stop it first.")
        yield


@contextmanager
def one_upgrade_at_a_time() -> Iterator[None]:
    """Several machines may start at once on one PostgreSQL database."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [UPGRADE_LOCK])
    try:
        yield
    finally:
        connection.close()


def applied_migrations() -> set[Migration]:
    loader = MigrationLoader(connection)
    applied = set(loader.applied_migrations)
    refuse_newer(applied, "This database")
    return applied


def known_migrations() -> set[Migration]:
    return set(MigrationLoader(None).graph.nodes)


def refuse_newer(migrations: set[Migration], subject: str) -> None:
    if migrations - known_migrations():
        raise CommandError(
            f"{subject} is from a newer version of Spellroom: upgrade Spellroom to use it."
        )
