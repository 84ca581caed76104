import gzip
import os
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

import msgspec
import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import timezone

from classrooms.models import Student, Teacher
from config.backups import archive, save
from config.backups.load import check_backup
from games.jobs import enqueue
from tests.classrooms.factories import new_classroom
from tests.support.site import Site

NAMES = ["Zoë O'Neil-Park", "李明", "ليلى", "=SUM(A1)"]


def rows_of(file):
    tables = {}
    for entry in archive.read(Path(file)):
        if isinstance(entry, archive.Batch):
            tables.setdefault(entry.table, []).extend(entry.rows)
    return tables


def rewrite(file, change):
    lines = [msgspec.json.decode(line) for line in gzip.decompress(file.read_bytes()).splitlines()]
    change(lines)
    file.write_bytes(gzip.compress(b"\n".join(map(msgspec.json.encode, lines))))


@pytest.fixture
def backup(transactional_db, tmp_path):
    new_classroom(names=NAMES)
    enqueue("tidy-up", now=timezone.now() + timedelta(days=9), nested={"list": [1, None, "é"]})
    save.write_backup(tmp_path / "first.gz")
    return tmp_path / "first.gz"


def test_every_row_survives_a_move_to_postgresql_and_back(backup, postgres, tmp_path):
    school = Site(tmp_path / "school", DATABASE_URL=postgres.new_database())
    laptop = Site(tmp_path / "laptop")
    original = rows_of(backup)
    assert len(original[Student._meta.db_table]) == len(NAMES)
    for site in (school, laptop):
        assert "secret key" in site.run("restore", backup).stderr
        backup = site.output("backup")
        assert rows_of(backup) == original
    add = "print(Teacher.objects.create_user(email='next@example.org').pk)"
    assert int(school.python(add)) > Teacher.objects.get().pk


def test_restoring_replaces_only_when_told_to_and_keeps_what_was_there(backup, settings, tmp_path):
    settings.BACKUP_DIR = tmp_path / "kept"
    new_classroom(names=["Late Arrival"])
    with pytest.raises(CommandError, match="--replace"):
        call_command("restore", backup)
    call_command("restore", backup, replace=True)
    assert Student.objects.count() == len(NAMES)
    (kept,) = settings.BACKUP_DIR.iterdir()
    assert len(rows_of(kept)[Student._meta.db_table]) == len(NAMES) + 1


def test_a_restore_that_fails_half_way_changes_nothing(backup, settings, tmp_path):
    settings.BACKUP_DIR = tmp_path / "kept"
    new_classroom(names=["Late Arrival"])

    def repeat_a_row(lines):
        rows = next(line for line in lines if line.get("table") == Student._meta.db_table)["rows"]
        rows[1] = rows[0]

    rewrite(backup, repeat_a_row)
    with pytest.raises(CommandError, match=r"(?i)unique"):
        call_command("restore", backup, replace=True)
    assert Student.objects.count() == len(NAMES) + 1


def test_a_backup_from_an_older_version_is_restored_and_upgraded(backup, settings, tmp_path):
    settings.BACKUP_DIR = tmp_path / "kept"
    call_command("migrate", "auth", "0011", verbosity=0)
    try:
        save.write_backup(backup)
    finally:
        call_command("migrate", verbosity=0)
    call_command("restore", backup, replace=True)
    call_command("migrate", check_unapplied=True, verbosity=0)
    assert Student.objects.filter(first_name="李明").exists()


def test_a_backup_neither_holds_up_a_writer_nor_sees_half_of_its_work(backup, monkeypatch):
    def write():
        new_classroom(names=["Mid Backup"])
        connection.close()

    before = rows_of(backup)
    with ThreadPoolExecutor(1) as other:
        monkeypatch.setattr(save, "_give_way", lambda: other.submit(write).result(timeout=15))
        save.write_backup(backup)
    assert rows_of(backup) == before
    assert Student.objects.count() > len(NAMES)


def test_a_damaged_or_newer_backup_is_refused(backup):
    whole = backup.read_bytes()
    without_its_end = gzip.compress(b"\n".join(gzip.decompress(whole).splitlines()[:-1]))
    for damaged in (b"", b"name,grade\n", whole[:-9], whole[:99] + whole[120:], without_its_end):
        backup.write_bytes(damaged)
        with pytest.raises(CommandError, match="not a whole"):
            check_backup(backup)
    backup.write_bytes(whole)
    rewrite(backup, lambda lines: lines[0]["migrations"].append(["games", "9999_later"]))
    with pytest.raises(CommandError, match="newer version"):
        check_backup(backup)


def test_backups_past_their_time_are_deleted_and_other_files_are_left(
    transactional_db, settings, tmp_path
):
    settings.BACKUP_DIR, now = tmp_path, timezone.now()

    def aged(name, days):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (0, (now - timedelta(days=days)).timestamp()))
        return tmp_path / name

    aged("2020-01-01-000000-backup.spellroom.gz", 15)
    kept = {aged("2020-01-02-000000-backup.spellroom.gz", 13), aged("mine.spellroom.gz", 99)}
    newest = save.back_up(now)
    assert set(tmp_path.iterdir()) == {*kept, newest}
