"""Parts of speech, inflections and lemmas for the whole dictionary."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from games.lexicon.english.inflection import Inflector, regular_forms, with_ending
from tools.lexicon.sources import read_inflections
from tools.lexicon.wordnet import WordNet

_ENDINGS = {
    "adjective": ("able", "ible", "ful", "less", "ous", "ish", "ive", "ical", "like", "iest"),
    "noun": ("ness", "nesses", "ment", "ments", "tion", "tions", "ity", "ities", "ism", "ist"),
}
_BY_HAND = {
    "verb": {
        "be": "am is are was were been being",
        "can": "cans canned canning could",
        "will": "wills willed willing would",
        "shall": "should",
        "may": "might",
        "must": "",
        "ought": "",
        "get": "gets got gotten getting",
    },
    "noun": {"person": "people persons", "man": "men", "fish": "fishes", "penny": "pennies pence"},
    "adjective": {"bad": "worse worst", "far": "farther farthest further furthest"},
}
_PASTS_BY_HAND = {"was", "were", "been", "could", "would", "got", "gotten"}


class Grammar:
    """`words` is the dictionary. `small_words` are pronouns, prepositions and the like."""

    def __init__(
        self,
        words: set[str],
        wordnet: WordNet,
        zipf: Mapping[str, float],
        small_words: Iterable[str],
    ) -> None:
        self._words, self._wordnet, self._zipf = words, wordnet, zipf
        self._table = read_inflections()
        self._by_rule = Inflector({}, {}, words.__contains__)
        self.irregular: dict[str, dict[str, str]] = {part: {} for part in self._table}
        self.base_parts: dict[str, set[str]] = defaultdict(set)
        self.bases: dict[str, list[tuple[str, str]]] = defaultdict(list)  # form -> (word, part)
        self.pasts = set(_PASTS_BY_HAND)
        self._small_words = set(small_words)
        for word in self._small_words:
            self.base_parts[word].add("other")
        for word in sorted(words):
            tables = (self._table, _BY_HAND)
            tabled = {part for table in tables for part in table if word in table[part]}
            self.add(word, wordnet.parts(word) or tabled)
            self.add(word, tabled & {"verb"})
        for word in sorted(words, key=lambda word: (len(word), word)):
            if not self.parts(word):
                self.add(word, self._guessed_parts(word))

    def add(self, word: str, parts: Iterable[str]) -> None:
        """Record a base word, and with it its forms."""
        for part in sorted(set(parts) - self.base_parts[word]):
            self.base_parts[word].add(part)
            forms = self._forms(word, part)
            for form in forms:
                self.bases[form].append((word, part))
            if part == "verb":
                self.pasts.update(self._pasts(word, forms))

    def parts(self, word: str) -> set[str]:
        return self.base_parts.get(word, set()) | {part for _, part in self.bases.get(word, ())}

    def is_inflected(self, word: str, part: str) -> bool:
        """Whether, in this part of speech, it is only a form of another word."""
        return part not in self.base_parts.get(word, ()) and part in self.parts(word)

    def lemma(self, word: str, parts: Iterable[str] | None = None) -> str:
        """The base word in the likeliest reading, or in one of the given parts of speech."""
        uses = self._wordnet.uses
        own_parts = self.base_parts.get(word, set())
        bases = self.bases.get(word, [])
        if parts is not None:
            parts = set(parts)
            # "Skiing" the sport and "tired" the feeling still come from their verbs.
            bases = [(b, p) for b, p in bases if p in parts or word.endswith(("ing", "ed"))]
            own_parts = own_parts & parts
        if not bases or word in self._small_words:
            return word
        base, part = max(bases, key=lambda pair: (uses[pair], self._zipf.get(pair[0], 0)))
        if not own_parts:
            return base
        if part == "adjective" and "noun" in own_parts and "adjective" not in own_parts:
            return word  # an owner is not more own
        if uses[base, part] and word.endswith("s" if part == "noun" else "ed"):
            return base
        own_uses = sum(uses[word, own] for own in own_parts)
        far_commoner = self._zipf.get(word, 0) > self._zipf.get(base, 0) + 1
        if own_uses > uses[base, part] or (far_commoner and not uses[base, part]):
            return word
        return base

    def _forms(self, word: str, part: str) -> list[str]:
        by_rule = self._by_rule.forms(word, part)
        forms = self._tabled_forms(word, part)
        if forms is None:
            excepted = self._wordnet.irregular.get(part, {}).get(word, [])
            known = [form for form in excepted if form in self._words and form != word]
            forms = [form for form in by_rule if not known or form in self._words] + known
        forms = list(dict.fromkeys(forms))
        if set(forms) != set(by_rule):
            self.irregular[part][word] = " ".join(forms)
        return forms

    def _tabled_forms(self, word: str, part: str) -> list[str] | None:
        if word in _BY_HAND.get(part, {}):
            return _BY_HAND[part][word].split()
        slots = self._table.get(part, {}).get(word)
        if slots is None:
            return None
        forms = [form for slot in slots for form in slot if form != word]
        # The table gives many nouns no plural that the dictionary does: travels, cheeses.
        if part != "verb" and not forms:
            forms = [form for slot in regular_forms(word, part) for form in slot]
        return [form for form in forms if form in self._words]

    def _pasts(self, verb: str, forms: list[str]) -> list[str]:
        slots = self._table["verb"].get(verb)
        if slots and verb not in _BY_HAND["verb"]:
            return slots[0] + slots[1]
        if verb in _BY_HAND["verb"]:
            return with_ending(verb, "ed") if verb in {"can", "will"} else []
        return [form for form in forms if not form.endswith(("s", "ing"))]

    def _guessed_parts(self, word: str) -> set[str]:
        """For a word that no source describes: from its ending, or from the forms it has."""
        if word.endswith("ly") and len(word) > 5:
            return {"adverb"}
        parts = {part for part, endings in _ENDINGS.items() if word.endswith(endings)}
        for part in ("noun", "verb", "adjective"):
            slots = regular_forms(word, part)
            if all(any(form in self._words for form in slot) for slot in slots):
                parts.add(part)
        if word.startswith(("un", "non")) and word.endswith(("ed", "ing", "al", "ic", "y")):
            parts.add("adjective")
        return parts
