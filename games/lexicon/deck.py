"""The Word Bits cards, and the word levels that suit each grade."""

import csv
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import MappingProxyType

CARDS_FILE = Path(__file__).with_name("cards.tsv")
HIGHEST_GRADE_LEVEL = 4
RARE_LEVEL = 5


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    prompt: str
    dice: int
    kind: str  # thing, theme or word
    level: int
    scope: str
    topic: str


@cache
def cards() -> Mapping[str, Card]:
    """Every card by its id, in the deck's order."""
    with CARDS_FILE.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    return MappingProxyType({row["id"]: _card(row) for row in rows})


def _card(row: Mapping[str, str]) -> Card:
    return Card(
        id=row["id"],
        prompt=row["prompt"],
        dice=int(row["dice"]),
        kind=row["kind"],
        level=int(row["level"]),
        scope=row["scope"],
        topic=row["topic"],
    )


def level_for_grade(grade: int) -> int:
    """Two grades share a level: 1 and 2 are level 1, and 7 and 8 are level 4."""
    return min(max((grade + 1) // 2, 1), HIGHEST_GRADE_LEVEL)
