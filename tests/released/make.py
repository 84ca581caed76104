"""Make the sample of today's format: `python -m tests.released.make NUMBER`.

Run it once for each new format. A sample that has been released is never made again.
"""

import gzip
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.support.site import Site

HERE = Path(__file__).parent


def main(number):
    name = HERE / f"format-{int(number)}"
    name.mkdir()
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Path(folder), SPELLROOM_TIME_ZONE="UTC")
        site.output("migrate")
        site.python("from tests.released.school import fill; fill()")
        site.output("backup", name / "backup.spellroom.gz")
        copy = Path(folder) / "copy.sqlite3"
        with closing(sqlite3.connect(site.data / "spellroom.sqlite3")) as database:
            database.execute("VACUUM INTO ?", [str(copy)])
        (name / "spellroom.sqlite3.gz").write_bytes(gzip.compress(copy.read_bytes(), mtime=0))
        contents = json.loads(site.python("from tests.released.school import read; read()"))
    (name / "contents.json").write_text(json.dumps(contents, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
