"""Lists built to be costly, read by a process that the system stops if it runs away."""

import io
import json
import resource
import subprocess
import sys
import zipfile
from pathlib import Path

from django.conf import settings

WORKBOOK = Path(__file__).parent / "samples" / "workbook.xlsx"
SIZE = 5_000_000
CPU_SECONDS, MEMORY = 60, 700 * 1024 * 1024
READER = """
import django, json, pathlib, sys
django.setup()
from classrooms.rosters.reader import read_roster
from classrooms.rosters.tables import TableError
for path in pathlib.Path(sys.argv[1]).iterdir():
    try:
        result = len(read_roster(path.read_bytes()).entries)
    except TableError:
        result = "refused"
    print(json.dumps([path.name, result]), flush=True)
"""


def workbook_with(part, old, new):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(WORKBOOK) as source,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as to,
    ):
        for name in source.namelist():
            content = source.read(name)
            assert name != part or old in content
            to.writestr(name, content.replace(old, new, 1) if name == part else content)
    return file.getvalue()


def with_rows(xml):
    return workbook_with("xl/worksheets/sheet1.xml", b"</sheetData>", xml + b"</sheetData>")


def costly_lists():
    entities = b"".join(b'<!ENTITY e%d "%s">' % (n + 1, b"&e%d;" % n * 9) for n in range(9))
    doctype = b'<!DOCTYPE x [<!ENTITY e0 "a">' + entities + b"]><worksheet "
    return {
        "one-long-word": (b"a" * SIZE, "refused"),
        "only-commas": (b"," * SIZE, "refused"),
        "only-quotes": (b'"' * SIZE, "refused"),
        "only-spaces-then-a-name": (b" " * SIZE + b"Ann", 1),
        "only-line-ends": (b"\n" * SIZE + b"Zo\xeb", 1),
        "a-million-rows": (b"Ann\n" * (SIZE // 4), "refused"),
        "very-wide": (b"Name" + b",x" * 400 + (b"\nAnn" + b",x" * 400) * 5000, 5000),
        "at-signs": (b"Name\n" + (b"a@" * 400 + b"\n") * 5000, "refused"),
        "combining-marks": (("a" + "\u0301\u0323" * 30_000 + "\n").encode() * 40, "refused"),
        "empty-cells": (with_rows(b"<row>" + b"<c/>" * SIZE + b"</row>"), "refused"),
        "a-distant-row": (with_rows(b'<row r="999999999"><c/></row>'), 3),
        "styles": (
            workbook_with("xl/styles.xml", b"</cellXfs>", b"<xf/>" * 900_000 + b"</cellXfs>"),
            "refused",
        ),
        "entities": (workbook_with("xl/worksheets/sheet1.xml", b"<worksheet ", doctype), "refused"),
    }


def cap():
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))


def test_costly_lists_are_read_or_refused_within_caps_on_time_and_memory(tmp_path):
    lists = costly_lists()
    for name, (content, _) in lists.items():
        (tmp_path / name).write_bytes(content)
    run = subprocess.run(
        [sys.executable, "-c", READER, tmp_path],
        cwd=settings.BASE_DIR,
        preexec_fn=cap,
        capture_output=True,
        text=True,
    )
    results = dict(map(json.loads, run.stdout.splitlines()))
    assert results == {name: expected for name, (_, expected) in lists.items()}, run.stderr
