"""Do at the start what the first child to answer would otherwise wait for."""

import gc
import sys

from django.urls import reverse

from games.lexicon import load_lexicon

# A thread gives up Python's lock at every query, and by default may wait 5 ms to get it back.
SWITCH_SECONDS = 0.001


class WarmUp:
    def start(self) -> None:
        reverse("join")
        load_lexicon().suggest("becuz")
        sys.setswitchinterval(SWITCH_SECONDS)
        # What is loaded now stays for good, and a full collection of it would stop play.
        gc.collect()
        gc.freeze()

    def stop(self) -> None:
        pass
