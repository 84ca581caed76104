"""Expands a Hunspell dictionary into families of forms."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tools.languages.words import Words


@dataclass(frozen=True, slots=True)
class Affix:
    strip: str
    add: str
    condition: re.Pattern[str]
    flags: tuple[str, ...]  # what the affixed word may take in its turn


class Affixes:
    """The rules of an .aff file. Those that add an elided word such as l' are left out."""

    def __init__(self, path: Path) -> None:
        rows = [line.split() for line in path.read_text(encoding="utf-8").splitlines()]
        options = {row[0]: row[1] for row in rows if len(row) == 2}
        self._flag_size = 2 if options.get("FLAG") == "long" else 1
        self.needs_affix = options.get("NEEDAFFIX")
        self.forbidden = options.get("FORBIDDENWORD")
        self.prefixes: dict[str, list[Affix]] = defaultdict(list)
        self.suffixes: dict[str, list[Affix]] = defaultdict(list)
        for row in rows:
            if len(row) >= 5 and row[0] in {"PFX", "SFX"}:
                self._add(*row[:5])

    def split(self, flags: str) -> tuple[str, ...]:
        size = self._flag_size
        return tuple(flags[start : start + size] for start in range(0, len(flags), size))

    def suffixed(self, word: str, flag: str) -> Iterator[tuple[str, tuple[str, ...]]]:
        for affix in self.suffixes.get(flag, ()):
            if word.endswith(affix.strip) and affix.condition.search(word):
                yield word.removesuffix(affix.strip) + affix.add, affix.flags

    def prefixed(self, word: str, flag: str) -> Iterator[tuple[str, tuple[str, ...]]]:
        for affix in self.prefixes.get(flag, ()):
            if word.startswith(affix.strip) and affix.condition.match(word):
                yield affix.add + word.removeprefix(affix.strip), affix.flags

    def _add(self, side: str, flag: str, strip: str, addition: str, condition: str) -> None:
        add, _, flags = addition.partition("/")
        if "'" in add or "’" in add:
            return
        pattern = condition.replace("-", r"\-") + ("$" if side == "SFX" else "")
        affix = Affix(_text(strip), _text(add), re.compile(pattern), self.split(flags))
        (self.suffixes if side == "SFX" else self.prefixes)[flag].append(affix)


def _text(field: str) -> str:
    return "" if field == "0" else field


class _Expander:
    def __init__(self, affixes: Affixes, source: Mapping[str, Any], words: Words) -> None:
        self._affixes = affixes
        self._words = words
        self._kinds_by_flag: dict[str, list[str]] = defaultdict(list)
        for kind, flags in source.get("flags", {}).items():
            for flag in affixes.split(flags):
                self._kinds_by_flag[flag].append(kind)
        self._tags = {kind: re.compile(tag) for kind, tag in source.get("tags", {}).items()}

    def read_line(self, line: str) -> None:
        head, *fields = line.split()
        stem, _, written_flags = head.partition("/")
        flags = self._affixes.split(written_flags)
        kinds = [kind for kind, tag in self._tags.items() if any(map(tag.match, fields))]
        if self._affixes.forbidden in flags or "skip" in kinds:
            return
        lemma = next((field[3:] for field in fields if field.startswith("st:")), stem)
        self._expand(stem, lemma, flags, kinds)
        for flag in flags:
            for word, more in self._affixes.prefixed(stem, flag):
                self._expand(word, word, flags + more, kinds)

    def _expand(self, stem: str, lemma: str, flags: tuple[str, ...], kinds: list[str]) -> None:
        forms = set() if self._affixes.needs_affix in flags else {stem}
        for flag in flags:
            made = list(self._affixes.suffixed(stem, flag))
            if kinds:
                forms.update(word for word, _ in made)
            elif flag in self._kinds_by_flag:
                for kind in self._kinds_by_flag[flag]:
                    self._add_family(lemma, kind, {stem, *(word for word, _ in made)})
            else:  # The flag makes new words, not forms of this one.
                for word, more in made:
                    self._expand(word, word, more, [])
        for kind in kinds:
            self._add_family(lemma, kind, forms)
        if not kinds:
            for form in forms:
                self._words.add(form, "word" if stem.islower() else "name")

    def _add_family(self, lemma: str, kind: str, forms: set[str]) -> None:
        self._words.add_family(lemma, kind if lemma.islower() else "name", forms)


def read_hunspell(path: Path, source: Mapping[str, Any], words: Words) -> None:
    expander = _Expander(Affixes(path.with_suffix(".aff")), source, words)
    for line in path.read_text(encoding="utf-8").splitlines()[1:]:
        if line.strip():
            expander.read_line(line)
