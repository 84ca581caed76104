"""The geometry of charts. Templates draw them as SVG, and set a table behind each."""

from collections.abc import Sequence
from dataclasses import dataclass

TOP, FLOOR = 20, 112
MOST_LABELS = 7
WIDEST_BAR = 44
SPARK_WIDTH, SPARK_HEIGHT, SPARK_MARGIN = 84, 28, 4


@dataclass(frozen=True, slots=True)
class Point:
    label: str
    text: str  # empty when there was nothing that week
    share: float | None  # from 0 to 1; None leaves a gap
    href: str = ""


@dataclass(frozen=True, slots=True)
class Bar:
    point: Point
    middle: int
    x: int
    width: int
    y: int
    height: int
    is_labelled: bool


@dataclass(frozen=True, slots=True)
class Chart:
    title: str
    points: Sequence[Point]
    width: int = 520
    shows_whole: bool = True  # each bar stands in an outline of 100%

    @property
    def has_room_for_counts(self) -> bool:
        return len(self.points) <= MOST_LABELS

    @property
    def bars(self) -> list[Bar]:
        step = self.width / max(len(self.points), 1)
        width = max(1, round(min(WIDEST_BAR, step * 0.7)))
        every = -(-len(self.points) // MOST_LABELS)
        bars = []
        for place, point in enumerate(self.points):
            middle = round(step * (place + 0.5))
            height = round((FLOOR - TOP) * (point.share or 0))
            is_labelled = place % every == every // 2 and 24 <= middle <= self.width - 24
            x = middle - width // 2
            bars.append(Bar(point, middle, x, width, FLOOR - height, height, is_labelled))
        return bars


def spark_path(shares: Sequence[float | None]) -> str:
    """A small line that breaks at a gap. A point with no neighbour is drawn as a dot."""
    if sum(share is not None for share in shares) < 2:
        return ""
    step = (SPARK_WIDTH - 2 * SPARK_MARGIN) / (len(shares) - 1)
    reach = SPARK_HEIGHT - 2 * SPARK_MARGIN
    path, is_drawing = [], False
    for place, share in enumerate(shares):
        if share is not None:
            at = f"{SPARK_MARGIN + step * place:.0f} {SPARK_MARGIN + reach * (1 - share):.0f}"
            path.append(f"L{at}" if is_drawing else f"M{at}h0")
        is_drawing = share is not None
    return "".join(path)
