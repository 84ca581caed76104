"""Lines up a word's letters with its sounds."""

import math
from collections.abc import Sequence

from games.lexicon.english.sounds import CHILD_SPELLINGS, RARE_SPELLINGS, Unit

_PAIRS = {
    ("K", "S"): "KS",
    ("G", "Z"): "GZ",
    ("K", "SH"): "KSH",
    ("Y", "UW"): "YUW",
    ("Y", "UH"): "YUW",
    ("Y", "AX"): "YAX",
    ("W", "AH"): "WAH",
    ("AX", "L"): "AXL",
    ("AA", "R"): "AR",
    ("AO", "R"): "OR",
    ("EH", "R"): "AIR",
    ("IH", "R"): "EAR",
    ("IY", "R"): "EAR",
}
_UNSTRESSED = {"AH0": "AX", "IH0": "AX", "ER0": "AXR", "IY0": "EE"}
_COSTS = {
    sound: dict.fromkeys(RARE_SPELLINGS[sound], 4.5)
    | {letters: min(-math.log(share), 4.0) for letters, share in shares.items()}
    for sound, shares in CHILD_SPELLINGS.items()
}
_SILENT_E, _SILENT, _ODD_SPELLING, _UNWRITTEN = 1.0, 6.0, 9.0, 9.0
_LONGEST_SPELLING = 4


def align(word: str, phones: Sequence[str]) -> list[Unit]:
    """The cheapest way to share the letters of an unaccented word among its sounds."""
    sounds = [_UNSTRESSED.get(phone) or phone.rstrip("012") for phone in phones]
    best: dict[tuple[int, int], tuple[float, tuple[Unit, ...]]] = {(0, 0): (0, ())}
    for at in range(len(word) + 1):
        for said in range(len(sounds) + 1):
            if (at, said) not in best or abs(at - said) > 5:
                continue
            cost, units = best[at, said]
            for letters, sound, width, price in _steps(word, at, sounds, said):
                place = at + len(letters), said + width
                if place not in best or cost + price < best[place][0]:
                    added = (Unit(letters, sound),) if letters else ()
                    best[place] = cost + price, units + added
    return list(best.get((len(word), len(sounds)), (0, ()))[1])


def _steps(word: str, at: int, sounds: list[str], said: int) -> list[tuple[str, str, int, float]]:
    """Letters, their sound, how many phones that is, and the cost."""
    steps = []
    letter = word[at : at + 1]
    if letter:
        late_e = letter == "e" and at > 1 and word[at - 1] not in "aeiou"
        steps.append((letter, "", 0, _SILENT_E if late_e else _SILENT))
    if said == len(sounds):
        return steps
    steps += [("", "", 1, _UNWRITTEN), (letter, sounds[said], 1, _ODD_SPELLING)]
    choices = [(sounds[said], 1)]
    if pair := _PAIRS.get((sounds[said], "".join(sounds[said + 1 : said + 2]))):
        choices.append((pair, 2))
    for sound, width in choices:
        for end in range(at + 1, min(at + _LONGEST_SPELLING, len(word)) + 1):
            if (price := _COSTS[sound].get(word[at:end])) is not None:
                steps.append((word[at:end], sound, width, price - (width - 1) * 2))
    return steps
