"""What the data file is made from. This module needs no build-time package."""

import hashlib
from pathlib import Path

from games.lexicon.english.datafile import DATA_FILE, FOLDER, DataFile, Manifest

ROOT = Path(__file__).parents[2]
CARDS_FOLDER = FOLDER / "cards"
CACHE = ROOT / ".cache" / "lexicon"
_NOT_IN_THE_BUILD = {"__main__.py", "propose.py"}
_SHARED_WITH_THE_PRODUCT = (
    "listfile.py",
    "english/datafile.py",
    "english/inflection.py",
    "english/sounds.py",
)


def input_files() -> list[Path]:
    tools = Path(__file__).parent
    return sorted(
        [
            *CARDS_FOLDER.glob("*.txt"),
            FOLDER / "amendments.txt",
            FOLDER / "blocked.txt",
            *(path for path in tools.glob("*.py") if path.name not in _NOT_IN_THE_BUILD),
            *(ROOT / "games" / "lexicon" / name for name in _SHARED_WITH_THE_PRODUCT),
            ROOT / "requirements-build.txt",
        ]
    )


def hash_of(paths: list[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        content = path.read_bytes().replace(b"\r\n", b"\n")
        digest.update(f"{path.name}\0{len(content)}\0".encode() + content)
    return digest.hexdigest()


def is_stale() -> bool:
    if not DATA_FILE.exists():
        return True
    return DataFile().read("manifest", Manifest).inputs_hash != hash_of(input_files())
