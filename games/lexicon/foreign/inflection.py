"""Finds a listed word's other forms, from the dictionary and the language's rules."""

from collections.abc import Iterable

from games.lexicon.foreign.dictionary import Dictionary
from games.lexicon.foreign.rules import Rules


class Inflector:
    def __init__(self, dictionary: Dictionary, rules: Rules) -> None:
        self._dictionary = dictionary
        self._rules = rules

    def forms(self, word: str, parts: Iterable[str]) -> list[str]:
        """Every form and spelling of the word as these parts of speech, itself first."""
        found = [word]
        for part in sorted(parts):
            family = self._family(word, part)
            found += family
            found += self._rules.forms(word, part, self._is_attested, guess=not family)
        return self.spellings(found)

    def spellings(self, words: Iterable[str]) -> list[str]:
        """The words, and the other right ways to write them."""
        found = dict.fromkeys(words)
        others = [other for w in found for other in self._rules.spellings(w, self._is_attested)]
        return list(found | dict.fromkeys(others))

    def _family(self, word: str, part: str) -> list[str]:
        """The word's own forms or else, as it is a form itself, the rest of its lemma's."""
        readings = [reading for reading in self._dictionary.readings(word) if reading.kind == part]
        if not any(reading.lemma == word for reading in readings):
            readings = [
                head
                for reading in readings
                for head in self._dictionary.readings(reading.lemma)
                if head.kind == part and head.lemma == reading.lemma
            ]
            return [form for head in readings for form in (head.lemma, *head.forms)]
        return [form for reading in readings for form in reading.forms]

    def _is_attested(self, word: str) -> bool:
        return word in self._dictionary
