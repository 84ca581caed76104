"""One language's folder of data."""

import csv
import tomllib
from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from games.lexicon.entries import Language
from games.lexicon.foreign.rules import Rules

LANGUAGES_ROOT = Path(__file__).parents[1] / "languages"
SETTINGS_FILE = "language.toml"
DICTIONARY_FILE = "dictionary.zip"


class Folder:
    """Reads each file when it is first needed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.code = path.name
        self.dictionary_path = path / DICTIONARY_FILE

    @cached_property
    def settings(self) -> dict[str, Any]:
        return tomllib.loads((self.path / SETTINGS_FILE).read_text(encoding="utf-8"))

    @cached_property
    def rules(self) -> Rules:
        return Rules(self.settings)

    @cached_property
    def prompts(self) -> dict[str, str]:
        with (self.path / "prompts.tsv").open(encoding="utf-8-sig", newline="") as file:
            rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
            return {row["card"]: row["prompt"] for row in rows}

    @cached_property
    def card_files(self) -> dict[str, Path]:
        return {path.stem: path for path in sorted((self.path / "cards").glob("*.txt"))}

    @property
    def language(self) -> Language:
        return Language(
            code=self.code,
            name=self.settings["name"],
            native_name=self.settings["native_name"],
            accent_keys=self.settings.get("accent_keys", ""),
            cards=frozenset(self.card_files),
        )

    def listed(self, name: str) -> list[str]:
        """The items of a plain file, which lines or commas separate. It need not exist."""
        path = self.path / name
        text = path.read_text(encoding="utf-8-sig") if path.exists() else ""
        items = (item for line in text.splitlines() for item in line.partition("#")[0].split(","))
        return [item.strip() for item in items if item.strip()]


@cache
def folders(root: Path = LANGUAGES_ROOT) -> Mapping[str, Folder]:
    """The languages that are ready to play, which means that their dictionary is built."""
    found = (Folder(path.parent) for path in sorted(root.glob(f"*/{SETTINGS_FILE}")))
    return {folder.code: folder for folder in found if folder.dictionary_path.exists()}
