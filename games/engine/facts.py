"""What a move tells the record, since "no word" and "absent" leave no try behind."""

from dataclasses import dataclass
from enum import StrEnum


class RoundKind(StrEnum):
    SCORED = "scored"
    EXAMPLE = "example"  # neither score nor evidence
    TIE_BREAK = "tie_break"  # a word given is evidence, and giving none is not


@dataclass(frozen=True, slots=True)
class RoundOpened:
    number: int
    kind: RoundKind = RoundKind.SCORED
    card: str = ""
    letters: str = ""
    language: str = "en"
    part_of_speech: str = ""


@dataclass(frozen=True, slots=True)
class TookPart:
    """A child was present for a round. A child with no such fact was absent from it."""

    round: int
    seat: int
    passed: bool = False
    accommodations: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class RoundClosed:
    number: int


Fact = RoundOpened | TookPart | RoundClosed
