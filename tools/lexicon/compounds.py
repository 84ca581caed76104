"""Tells a real compound (hoverboard) from a name that is run together (polarbear, police-car)."""

import re
from collections.abc import Mapping, Set

from tools.lexicon.wordnet import WordNet


class Compounds:
    """`known` holds the packaged dictionary's words and names."""

    def __init__(
        self, known: Set[str], wordnet: WordNet, amendments: Mapping[str, set[str]]
    ) -> None:
        written = {word.lower() for sense in wordnet.senses.values() for word in sense.words}
        self._right = written | amendments["compounds"] | set(known)
        self._wrong = amendments["run together"]
        self._closed_up = {re.sub("[-_']", "", word) for word in written} - written

    def is_run_together(self, spelling: str) -> bool:
        """A hyphen needs a source, and so does closing up what WordNet writes apart."""
        word = spelling.lower()
        if word in self._wrong:
            return True
        return word not in self._right and ("-" in word or word in self._closed_up)
