"""Static files, compressed and cached for good, with no step for the user to run.

Their addresses hold one digest of them all, so an upgrade reaches every browser at once,
even for a font or a script that another file refers to.
"""

import gzip
import hashlib
import shutil
import tempfile
from functools import cache, lru_cache
from pathlib import Path
from typing import cast
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from whitenoise import WhiteNoise

COMPRESSIBLE = {".css", ".js", ".json", ".svg", ".txt"}


class VersionedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return _address(name)


@lru_cache(maxsize=2048)  # Every icon on every screen asks.
def _address(name: str | None) -> str:
    return StaticFilesStorage().url(f"{version()}/{name}")


@cache
def sources() -> dict[str, Path]:
    found: dict[str, Path] = {}
    for finder in get_finders():
        for name, storage in finder.list([".*"]):
            found.setdefault(Path(name).as_posix(), Path(storage.path(name)))
    return dict(sorted(found.items()))


@cache
def version() -> str:
    digest = hashlib.sha256()
    for name, source in sources().items():
        digest.update(name.encode() + source.read_bytes())
    return digest.hexdigest()[:10]


def with_static_files(application: WSGIApplication) -> WSGIApplication:
    prefix = f"{settings.STATIC_URL}{version()}/"
    folder = _prepared_folder()
    served = WhiteNoise(
        application,
        root=folder,
        prefix=prefix,
        allow_all_origins=False,
        immutable_file_test=lambda _path, url: url.startswith(prefix),
    )
    served.add_files(folder, prefix=settings.STATIC_URL)
    return cast(WSGIApplication, served)


def _prepared_folder() -> Path:
    folder: Path = settings.DATA_DIR / "static" / version()
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(dir=folder.parent, prefix="."))
    for name, source in sources().items():
        copy, content = draft / name, source.read_bytes()
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(content)
        if copy.suffix in COMPRESSIBLE:
            copy.with_name(copy.name + ".gz").write_bytes(gzip.compress(content))
    try:
        draft.rename(folder)
    except OSError:
        # Another process got there first.
        shutil.rmtree(draft)
    for older in folder.parent.glob("[!.]*"):
        if older != folder:
            shutil.rmtree(older, ignore_errors=True)
    return folder
