"""Random secrets: links, card codes and picture passwords."""

import secrets
import unicodedata
from collections.abc import Collection
from itertools import permutations

from classrooms.pictures import PASSWORD_LENGTH, PASSWORD_PICTURES

# No vowels, so a code spells nothing, and no pairs that look alike, such as S and 5.
CARD_ALPHABET = "CDFGHJKMNPQRTVWX346789"
CARD_CODE_LENGTH = 9

_PASSWORDS = [" ".join(order) for order in permutations(PASSWORD_PICTURES, PASSWORD_LENGTH)]


def new_link_token() -> str:
    return secrets.token_urlsafe(16)


def new_card_code() -> str:
    return "".join(secrets.choice(CARD_ALPHABET) for _ in range(CARD_CODE_LENGTH))


def clean_card_code(typed: str) -> str:
    """Forgive lower case, spaces and dashes."""
    letters = unicodedata.normalize("NFKC", typed).upper()
    return "".join(letter for letter in letters if letter.isalnum())


def new_picture_password(taken: Collection[str] = ()) -> str:
    """Three pictures in an order that no classmate has, while there is one."""
    return secrets.choice([free for free in _PASSWORDS if free not in taken] or _PASSWORDS)
