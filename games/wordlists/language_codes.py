"""A code for the language that a teacher names, so that speech and screen readers can follow."""

import string
from collections.abc import Mapping

from django.conf.locale import LANG_INFO

from games.lexicon.foreign import is_language_code

_BEYOND_DJANGO = {
    "filipino": "fil",
    "haitian creole": "ht",
    "hawaiian": "haw",
    "hmong": "hmn",
    "latin": "la",
    "maori": "mi",
    "māori": "mi",
    "navajo": "nv",
    "samoan": "sm",
    "somali": "so",
    "tagalog": "tl",
    "yoruba": "yo",
    "zulu": "zu",
}
# ISO 639 keeps qaa to qtz for private use.
_PRIVATE = [f"q{a}{b}" for a in string.ascii_lowercase[:20] for b in string.ascii_lowercase]


def language_code(name: str, taken: Mapping[str, str]) -> str:
    """`taken` has the name of each language that she already uses, by its code."""
    known = {
        str(info.get(key, "")).casefold(): code
        for code, info in LANG_INFO.items()
        for key in ("name", "name_local")
        if is_language_code(code)
    }
    known |= _BEYOND_DJANGO | {each.casefold(): code for code, each in taken.items()}
    return known.get(name.casefold()) or next(code for code in _PRIVATE if code not in taken)
