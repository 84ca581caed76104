"""Take erased children and classes out of the backups, which stay whole for everyone else."""

import gzip
import logging
import os
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError
from django.db import models

from classrooms.models import Student
from config.backups.archive import SUFFIX, Batch, End, Header, models_at, read
from config.backups.save import UNFINISHED
from config.database import refuse_newer
from games.models import Seat

logger = logging.getLogger(__name__)
SEATS, STUDENTS = Seat._meta.db_table, Student._meta.db_table
ABANDONED_AFTER_SECONDS = 60


def erase_from_backups(rows: Mapping[str, Sequence[int]], seat_ids: Sequence[int]) -> None:
    """`rows` has ids by table. The seats stay, without their child and all that hangs from them."""
    folder: Path = settings.BACKUP_DIR
    if not folder.is_dir():
        return
    with (folder / ".erasing").open("a") as held:
        locks.lock(held, locks.LOCK_EX)  # two at once would each put back the other's child
        _wait_for_drafts(folder)
        for file in sorted(folder.glob(f"*{SUFFIX}")):
            try:
                _erase_from(file, rows, seat_ids)
            except FileNotFoundError:
                continue  # its time was up meanwhile
            except CommandError:
                logger.warning("%s cannot be read, and may hold an erased child.", file.name)


def _wait_for_drafts(folder: Path) -> None:
    """A backup that began before the erasure holds the child too."""
    for draft in list(folder.glob(f".*{UNFINISHED}")):
        with suppress(FileNotFoundError):
            while time.time() - draft.stat().st_mtime < ABANDONED_AFTER_SECONDS:
                time.sleep(1)
            draft.unlink()


class _Sieve:
    """Follows each link as the database would, since an old backup has rows that are long gone."""

    def __init__(self, header: Header, rows: Mapping[str, Sequence[int]], seats: Sequence[int]):
        refuse_newer(set(header.migrations), "The backup")
        self._models = models_at(set(header.migrations))
        self._named = {table: set(ids) for table, ids in rows.items()}
        self._gone: dict[str, set[Any]] = defaultdict(set, {SEATS: set(seats)})
        self._gone.update({table: set(ids) for table, ids in rows.items()})
        self.changes = 0

    def sift(self, batch: Batch) -> Batch:
        meta = self._models[batch.table]._meta
        key = batch.columns.index(meta.pk.attname)
        links = [
            (
                batch.columns.index(f.attname),
                f.related_model._meta.db_table,
                f.remote_field.on_delete,
            )
            for f in meta.local_concrete_fields
            if isinstance(f, models.ForeignKey) and f.related_model != "self"
        ]
        kept = []
        for row in batch.rows:
            broken = [
                (at, table, rule) for at, table, rule in links if row[at] in self._gone[table]
            ]
            falls = any(rule is models.CASCADE for _, _, rule in broken)
            if falls or row[key] in self._named.get(batch.table, ()):
                self._gone[batch.table].add(row[key])
                self.changes += 1
                continue
            for at, table, rule in broken:
                if rule is models.SET_NULL:
                    row[at] = None
                    self.changes += 1
                    if (batch.table, table) == (SEATS, STUDENTS):
                        row[batch.columns.index("device")] = ""
                        self._gone[SEATS].add(row[key])
            kept.append(row)
        return Batch(batch.table, batch.columns, kept)


def _erase_from(file: Path, rows: Mapping[str, Sequence[int]], seat_ids: Sequence[int]) -> None:
    header = next(read(file))
    assert isinstance(header, Header)
    sieve, found = _Sieve(header, rows, seat_ids), -1
    # A table may come before the one that it hangs from, so read until a pass finds nothing new.
    while sieve.changes > found:
        found, sieve.changes = sieve.changes, 0
        for _ in _sifted(file, sieve):
            pass
    if sieve.changes:
        _replace(file, _sifted(file, sieve))


def _sifted(file: Path, sieve: _Sieve) -> Iterator[Header | Batch | End]:
    count = 0
    for entry in read(file):
        time.sleep(0.001)  # inside `serve`, this gives way to the children's answers
        if isinstance(entry, Header):
            yield entry
        elif (batch := sieve.sift(entry)).rows:
            count += len(batch.rows)
            yield batch
    yield End(count)


def _replace(file: Path, entries: Iterator[Header | Batch | End]) -> None:
    made = file.stat()
    handle, draft = tempfile.mkstemp(dir=file.parent, prefix=".", suffix=UNFINISHED)
    try:
        with os.fdopen(handle, "wb") as stream:
            with gzip.GzipFile(fileobj=stream, mode="wb", compresslevel=3) as lines:
                lines.writelines(msgspec.json.encode(entry) + b"\n" for entry in entries)
            stream.flush()
            os.fsync(handle)
        Path(draft).replace(file)
        # Its age decides when it is deleted.
        os.utime(file, ns=(made.st_atime_ns, made.st_mtime_ns))
    finally:
        Path(draft).unlink(missing_ok=True)
