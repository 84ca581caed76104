"""Shares, counted apart for the tuning and the unseen words."""

from collections import defaultdict
from dataclasses import dataclass

from benchmarks.judge.evaluation import PARTS, part_of


@dataclass
class Share:
    hits: float = 0
    total: float = 0
    cases: int = 0

    def __str__(self) -> str:
        return f"{100 * self.hits / self.total:.2f}% of {self.cases}" if self.total else "none"


class Tally:
    def __init__(self) -> None:
        self.shares: dict[str, dict[str, Share]] = defaultdict(lambda: {p: Share() for p in PARTS})

    def count(self, measure: str, word: str, hit: float, weight: float = 1) -> None:
        share = self.shares[measure][part_of(word)]
        share.hits += hit * weight
        share.total += weight
        share.cases += 1

    def table(self) -> str:
        lines = ["| Measure | Tuning | Unseen |", "| --- | --- | --- |"]
        lines += [
            f"| {measure} | {shares['tuning']} | {shares['unseen']} |"
            for measure, shares in sorted(self.shares.items())
        ]
        return "\n".join(lines)
