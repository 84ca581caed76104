"""The everyday phrases that the Word or Phrase Twist accepts without asking the teacher."""

import re
from functools import cache
from importlib.resources import files


@cache
def phrases() -> frozenset[str]:
    lines = files(__package__).joinpath("phrases.txt").read_text("utf-8").splitlines()
    return frozenset(line for line in lines if line and not line.startswith("#"))


def parts_of(text: str) -> list[str]:
    """The words of a phrase or a hyphenated word."""
    return re.findall(r"[^\s,-]+", text)
