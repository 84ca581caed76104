"""Reads an evaluation folder, and splits it by a hash of each word."""

import csv
import hashlib
from dataclasses import dataclass
from pathlib import Path

PARTS = ("tuning", "unseen")


@dataclass(frozen=True)
class Answer:
    card: str
    word: str
    weight: int
    source: str


@dataclass(frozen=True)
class Misspelling:
    typed: str
    intended: str


def part_of(word: str) -> str:
    """A third of all words are unseen: measured, but never printed or tuned to."""
    return "unseen" if int(hashlib.sha256(word.encode()).hexdigest(), 16) % 3 == 0 else "tuning"


def read_answers(folder: Path) -> list[Answer]:
    rows = _rows(folder / "category-words.tsv")
    return [Answer(row["card"], row["word"], int(row["weight"]), row["source"]) for row in rows]


def read_misspellings(folder: Path) -> list[Misspelling]:
    return [
        Misspelling(row["typed"], row["intended"]) for row in _rows(folder / "misspellings.tsv")
    ]


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
