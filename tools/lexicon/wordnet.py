"""The parts of WordNet that the build uses, read from its database files."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

from tools.lexicon.sources import MissingSource

FOLDER = Path("/usr/share/wordnet")
_FILES = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}
_PART_CODES = {"n": "noun", "v": "verb", "a": "adjective", "s": "adjective", "r": "adverb"}
_PART_NUMBERS = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}

SenseId = tuple[str, str]  # part of speech, offset


@dataclass(frozen=True, slots=True)
class Sense:
    words: tuple[str, ...]  # capitals kept
    broader: tuple[SenseId, ...]
    similar: tuple[SenseId, ...]
    gloss: str


class WordNet:
    def __init__(self) -> None:
        if not FOLDER.is_dir():
            raise MissingSource(f"{FOLDER} is missing: install Debian's wordnet-base package.")
        self.senses: dict[SenseId, Sense] = {}
        self.senses_of: dict[str, list[SenseId]] = defaultdict(list)  # commonest first in a part
        self.irregular: dict[str, dict[str, list[str]]] = {}
        self.uses: Counter[tuple[str, str]] = Counter()  # (word, part) in the tagged corpus
        for part, name in _FILES.items():
            self._read_senses(part, name)
            self._read_index(part, name)
            self.irregular[part] = defaultdict(list)
            for form, *bases in _rows(f"{name}.exc"):
                for base in bases:
                    self.irregular[part][base].append(form)
        for key, _, count in _rows("cntlist.rev"):
            word, _, code = key.partition("%")
            self.uses[word, _PART_NUMBERS[code[0]]] += int(count)

    def parts(self, word: str) -> set[str]:
        return {part for part, _ in self.senses_of.get(word, ())}

    def _read_senses(self, part: str, name: str) -> None:
        for row in _rows(f"data.{name}"):
            end = 4 + 2 * int(row[3], 16)
            links = [row[at : at + 3] for at in range(end + 1, end + 1 + 4 * int(row[end]), 4)]
            self.senses[part, row[0]] = Sense(
                words=tuple(word.partition("(")[0] for word in row[4:end:2]),
                broader=tuple((_PART_CODES[p], to) for kind, to, p in links if kind == "@"),
                similar=tuple((_PART_CODES[p], to) for kind, to, p in links if kind == "&"),
                gloss=" ".join(row[row.index("|") + 1 :]).partition(";")[0],
            )

    def _read_index(self, part: str, name: str) -> None:
        for row in _rows(f"index.{name}"):
            for offset in row[-int(row[2]) :]:
                # Senses in which the word is written with a capital are names.
                if row[0] in self.senses[part, offset].words:
                    self.senses_of[row[0]].append((part, offset))


def _rows(name: str) -> list[list[str]]:
    lines = (FOLDER / name).read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if not line.startswith(" ")]
