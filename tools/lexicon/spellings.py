"""Pairs British and variant spellings with the usual US one."""

import re
from collections.abc import Iterator

from games.lexicon.text import without_accents
from tools.lexicon.sources import Scowl

_CHANGES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"our", "or"),
        (r"(?<=[iy])s(?=e|ing|a[bt])", "z"),
        (r"(?<=[bcghtv])re(?=s?$)", "er"),
        (r"(?<=[bcghtv])r(?=ed$|ing$)", "er"),
        (r"(?<=[aeiou])ll(?=[eiao])", "l"),
        (r"(?<=[aio])l(?=s?$|ment|ful)", "ll"),
        (r"[ao]e(?=..)", "e"),
        (r"ogue", "og"),
        (r"ence", "ense"),
        (r"mme(?=s?$)", "m"),
        (r"(?<=g)e(?=ment|ing)|(?<=.)e(?=able)", ""),
        (r"grey", "gray"),
        (r"plough", "plow"),
        (r"(?<=m)ou(?=l[dt])", "o"),
        (r"^moust", "must"),
        (r"^pyj", "paj"),
        (r"^scep", "skep"),
        (r"sulph", "sulf"),
        (r"minium", "minum"),
        (r"jewellery", "jewelry"),
        (r"^aerop", "airp"),
        (r"^cos(?=[iy])", "coz"),
        (r"^yoghurt", "yogurt"),
        (r"^practis", "practic"),
        (r"^artef", "artif"),
        (r"^donut", "doughnut"),
        (r"lette(?=s?$)", "let"),
        (r"^tyre", "tire"),
        (r"^kerb", "curb"),
    )
]


def us_spellings(scowl: Scowl) -> dict[str, str]:
    """Each other spelling with its US one."""
    found = {}
    for word in scowl.words:
        if not word.isascii():
            found[word] = without_accents(word)
        elif word not in scowl.american:
            once = list(_changed(word))
            twice = [again for changed in once for again in _changed(changed)]
            if usual := next((w for w in once + twice if w in scowl.american), None):
                found[word] = usual
    return found


def _changed(word: str) -> Iterator[str]:
    for pattern, replacement in _CHANGES:
        for match in pattern.finditer(word):
            yield word[: match.start()] + replacement + word[match.end() :]
