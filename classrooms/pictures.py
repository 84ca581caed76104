"""The pictures that stand for a child, and those that make a picture password."""

import secrets
from collections.abc import Collection

from django.utils.translation import gettext_lazy as _

# No animal here is a playground insult.
AVATARS = (
    "fox", "owl", "panda", "koala", "frog", "turtle", "penguin", "lion", "tiger", "rabbit",
    "bear", "cat", "dolphin", "octopus", "butterfly", "hedgehog", "otter", "parrot", "flamingo",
    "giraffe", "zebra", "unicorn", "dragon", "wolf", "eagle", "swan", "peacock", "kangaroo",
    "llama", "deer", "seal", "shark", "crab", "honeybee", "horse", "leopard",
)  # fmt: skip

# Unlike each other in both shape and colour, and never an avatar.
PASSWORD_PICTURES = {
    "red-apple": _("apple"),
    "rocket": _("rocket"),
    "sun": _("sun"),
    "balloon": _("balloon"),
    "guitar": _("guitar"),
    "pizza": _("pizza"),
    "rainbow": _("rainbow"),
    "bicycle": _("bike"),
    "cactus": _("cactus"),
    "crown": _("crown"),
    "umbrella": _("umbrella"),
    "soccer-ball": _("ball"),
}
PASSWORD_LENGTH = 3


def new_avatar(taken: Collection[str] = ()) -> str:
    """An avatar that no classmate has, while there is one."""
    return secrets.choice([name for name in AVATARS if name not in taken] or AVATARS)
