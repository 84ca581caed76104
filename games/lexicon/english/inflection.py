"""Plurals, verb forms and -er/-est: by rule, where no table says otherwise."""

import re
from collections.abc import Callable, Iterable, Mapping

_CONSONANT_Y = re.compile(r"(?:[^aeiou]|qu)y$")
_SHORT_ENDING = re.compile(r"(?:^|[^aeiou]|qu)[aeiou][^aeiouwxy]$")
_ONE_SYLLABLE = re.compile(r"(?:.*-)?(?:[^aeiouy]|qu|^y)*[aeiou][^aeiouy]")
_PLURAL_ENDINGS = {
    "man": "men",
    "child": "children",
    "mouse": "mice",
    "louse": "lice",
    "foot": "feet",
    "tooth": "teeth",
    "leaf": "leaves",
    "loaf": "loaves",
    "wolf": "wolves",
    "shelf": "shelves",
    "knife": "knives",
    "wife": "wives",
    "person": "people",
}
_NO_PLURAL = re.compile(r"(?:[^su]s|ness|ing|fish|sheep|deer|ware|wear|ese|men|children)$")


def with_s(word: str) -> str:
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return word + "es"
    return word[:-1] + "ies" if _CONSONANT_Y.search(word) else word + "s"


def with_ending(word: str, ending: str) -> list[str]:
    """The ways to add -ed, -ing, -er or -est. Doubling turns on stress, so there may be two."""
    if ending == "ing" and word.endswith("ie"):
        return [word[:-2] + "ying"]
    if word.endswith("e"):
        keeps_e = ending == "ing" and word.endswith(("ee", "oe", "ye"))
        return [word + ending if keeps_e else word[:-1] + ending]
    if ending != "ing" and _CONSONANT_Y.search(word):
        return [word[:-1] + "i" + ending]
    if _SHORT_ENDING.search(word):
        doubled = word + ("k" if word.endswith("c") else word[-1]) + ending
        return [doubled] if _ONE_SYLLABLE.fullmatch(word) else [word + ending, doubled]
    return [word + ending]


def plural(word: str) -> str:
    if word.endswith("-in-law"):
        return plural(word.removesuffix("-in-law")) + "-in-law"
    for ending, changed in _PLURAL_ENDINGS.items():
        if word.endswith(ending):
            return word.removesuffix(ending) + changed
    return with_s(word)


def regular_forms(word: str, part: str) -> list[list[str]]:
    """For each form of that part of speech, its possible spellings, likeliest first."""
    if part == "noun":
        return [[plural(word), with_s(word), *([word + "es"] if word.endswith("o") else [])]]
    if part == "verb":
        return [[with_s(word)], with_ending(word, "ed"), with_ending(word, "ing")]
    if part == "adjective":
        return [with_ending(word, "er"), with_ending(word, "est")]
    return []


_OVERUSED_ENDINGS: tuple[tuple[str, str, Callable[[str], list[str]]], ...] = (
    ("verb", "ed", lambda base: [base + "ed", *with_ending(base, "ed")]),
    ("noun", "s", lambda base: [base + "s", with_s(base)]),
)


class Inflector:
    """`irregular` gives, by part of speech, the forms of the words that the rules get wrong."""

    def __init__(
        self,
        irregular: Mapping[str, Mapping[str, str]],
        spellings: Mapping[str, str],
        is_word: Callable[[str], bool],
    ) -> None:
        self._irregular = irregular
        self._spellings = spellings
        self._is_word = is_word

    def spellings(self, word: str) -> list[str]:
        """The word, then its other spellings."""
        return [word, *self._spellings.get(word, "").split()]

    def forms(self, word: str, part: str) -> list[str]:
        listed = self._irregular.get(part, {}).get(word)
        if listed is not None:
            return listed.split()
        found = []
        for choices in regular_forms(word, part):
            known = [form for form in dict.fromkeys(choices) if self._is_word(form)]
            found += known or (choices[:1] if _may_guess(word, part) else [])
        return found

    def regularised(self, typed: str) -> list[str]:
        """The irregular forms for which a child may have made this one: "ran" for "runned"."""
        found: list[str] = []
        for part, ending, regular in _OVERUSED_ENDINGS:
            for base in dict.fromkeys(typed[:-cut] for cut in range(1, len(ending) + 2)):
                if typed.endswith(ending) and typed in regular(base) and self._is_word(base):
                    forms = self.forms(base, part)
                    if not set(forms) & set(regular(base)):
                        unruly = [form for form in forms if not _is_present(form, part)]
                        found += filter(self._is_word, unruly[:1] or [base])
        return found

    def family(self, spellings: Iterable[str], parts: Iterable[str]) -> dict[str, set[str]]:
        """Every spelling and inflection of a word, each with its parts of speech."""
        every = dict.fromkeys(other for word in spellings for other in self.spellings(word))
        family = {word: set(parts) for word in every}
        for word in every:
            for part in sorted(parts):
                for form in self.forms(word, part):
                    family.setdefault(form, set()).add(part)
        return family


def _is_present(form: str, part: str) -> bool:
    return part == "verb" and form.endswith(("s", "ing"))


def _may_guess(word: str, part: str) -> bool:
    """Whether to make up a form that the dictionary lacks: quokkas, but not beautifuler."""
    if part == "noun":
        return len(word) > 2 and not _NO_PLURAL.search(word)
    return part == "verb" and not word.endswith(("ing", "ed"))
