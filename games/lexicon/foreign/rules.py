"""The spelling and inflection rules in a language.toml."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from games.lexicon.text import plain_letters, without_accents

Attested = Callable[[str], bool]
TRUSTS = ("attested", "fallback", "always")


@dataclass(frozen=True, slots=True)
class Inflection:
    """Forms that words of one shape may have."""

    parts: frozenset[str]
    shape: re.Pattern[str]
    templates: tuple[str, ...]
    trust: str  # one of TRUSTS
    unless: str  # drop a form that is a word with this ending too: it is a word in its own right
    infer: int | None  # with this many of the forms attested, the build takes a word for a lemma

    @classmethod
    def read(cls, table: Mapping[str, Any]) -> "Inflection":
        trust = table.get("trust", "attested")
        if trust not in TRUSTS:
            raise ValueError(f"trust is {trust!r}, which is not one of {', '.join(TRUSTS)}")
        return cls(
            parts=frozenset(table["parts"].split()),
            shape=re.compile(table["match"]),
            templates=tuple(table.get("forms", "").split()),
            trust=trust,
            unless=table.get("unless", ""),
            infer=table.get("infer"),
        )

    def candidates(self, word: str) -> list[str]:
        match = self.shape.fullmatch(word)
        if match is None:
            return []
        stems = [stem or "" for stem in match.groups()]
        return [template.format(word, *stems) for template in self.templates]

    def attested(self, word: str, is_attested: Attested) -> list[str]:
        return [
            form
            for form in self.candidates(word)
            if is_attested(form) and not (self.unless and is_attested(form + self.unless))
        ]


class Rules:
    def __init__(self, settings: Mapping[str, Any]) -> None:
        self.inflections = tuple(map(Inflection.read, settings.get("inflection", ())))
        self._sounds = [(re.compile(old), new) for old, new in settings.get("sounds", ())]
        self._spellings = [
            (re.compile(table["match"]), table["write"], table.get("trust") == "always")
            for table in settings.get("spelling", ())
        ]
        self._stand_ins: dict[str, str] = settings.get("accent_stand_ins", {})
        self._spelled_out = str.maketrans(self._stand_ins)
        articles = sorted(settings.get("articles", ()), key=len, reverse=True)
        self._articles = [a if a.endswith("'") else f"{a} " for a in articles]

    def forms(self, word: str, part: str, is_attested: Attested, *, guess: bool) -> list[str]:
        """The word's forms by rule. `guess` lets the fallback rules speak when no other does."""
        rules = [rule for rule in self.inflections if part in rule.parts]
        found = [form for rule in rules for form in rule.attested(word, is_attested)]
        trusted = {"always", "fallback"} if guess and set(found) <= {word} else {"always"}
        return found + [
            form for rule in rules if rule.trust in trusted for form in rule.candidates(word)
        ]

    def spellings(self, word: str, is_attested: Attested) -> Iterator[str]:
        """Other right ways to write the word: "coeur" for "cœur"."""
        for pattern, replacement, is_trusted in self._spellings:
            other = pattern.sub(replacement, word)
            if other != word and (is_trusted or is_attested(other)):
                yield other

    def sound(self, word: str) -> str:
        """A key that is the same for spellings which sound alike."""
        for pattern, replacement in self._sounds:
            word = pattern.sub(replacement, word)
        return plain_letters(word)

    def unaccented(self, word: str) -> set[str]:
        """The ways to type the word with no accent keys: "bar" and "baer" for "bär"."""
        return {without_accents(word), without_accents(word.translate(self._spelled_out))}

    def restored(self, typed: str) -> Iterable[str]:
        """What the typed word is with its stand-ins made accents again, singly and together."""
        together = typed
        for letter, stand_in in self._stand_ins.items():
            together = together.replace(stand_in, letter)
            for match in re.finditer(f"(?={stand_in})", typed):
                yield typed[: match.start()] + letter + typed[match.start() + len(stand_in) :]
        yield together

    def is_accent_slip(self, typed: str, word: str) -> bool:
        return typed != word and not self.unaccented(typed).isdisjoint(self.unaccented(word))

    def without_article(self, text: str) -> str:
        for article in self._articles:
            rest = text.removeprefix(article).strip()
            if rest and rest != text and " " not in rest:
                return rest
        return text
