"""A database that lasts for one run."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from urllib.parse import urlsplit

import psutil
import psycopg
from psycopg.conninfo import conninfo_to_dict

LOOPBACK = ("localhost", "127.0.0.1", "::1")


@contextmanager
def database(*, own_postgres: bool) -> Iterator[tuple[str, psutil.Process | None]]:
    """Yields its DATABASE_URL, empty for SQLite, and PostgreSQL's process if it is our own."""
    given = os.environ.get("DATABASE_URL", "").strip()
    if own_postgres:
        with import_module("tests.support.services").Postgres(durable=True) as postgres:
            yield postgres.new_database(), psutil.Process(postgres.process.pid)
    elif given.startswith("postgres"):
        with _beside(given) as url:
            yield url, None
    else:
        yield "", None


@contextmanager
def _beside(url: str) -> Iterator[str]:
    """A new database on the same PostgreSQL, so that the one named is never touched."""
    host = str(conninfo_to_dict(url).get("host") or "localhost")
    if host not in LOOPBACK and not host.startswith("/"):
        raise RuntimeError("DATABASE_URL must name a PostgreSQL on this machine.")
    name, parts = f"spellroom_benchmark_{secrets.token_hex(4)}", urlsplit(url)
    with psycopg.connect(url, autocommit=True) as link:
        link.execute(f"CREATE DATABASE {name}")
    try:
        yield f"{parts.scheme}://{parts.netloc}/{name}?{parts.query}"
    finally:
        with psycopg.connect(url, autocommit=True) as link:
            link.execute(f"DROP DATABASE {name} WITH (FORCE)")
