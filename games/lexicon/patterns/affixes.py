"""Find a word's prefix, suffixes and inflected ending, as runs of its letters."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from games.lexicon import load_lexicon
from games.lexicon.patterns.graphemes import Grapheme

FAMILIAR_LEVEL = 4  # a rarer word inside another ("bel" in "belly") is a coincidence

# Plurals that a dictionary may file under a verb, though children mostly mean the noun.
_ALSO_VERBS = {"leaves": "leaf", "halves": "half", "calves": "calf", "shelves": "shelf"}

# A free affix counts only on a whole word. A bound one counts on any root.
_FREE_PREFIXES = {
    "other-prefixes": "under|over|non|sub|super|anti|auto|semi|mid|fore|bi|tri|de|en|ex|multi",
    "un": "un",
    "dis-mis": "dis|mis",
    "pre": "pre",
    "re": "re",
    "in-im": "in|im(?=[mpb])|il(?=l)|ir(?=r)",
}
_BOUND_PREFIXES = {
    "other-prefixes": "(?:trans|inter|tele|micro|sub|ex|anti|auto|bi(?=cy)|tri(?=cy))(?=...)",
    "dis-mis": "dis(?!h)(?=....)",
}
_UNSTRESSED_PREFIXES = {
    "other-prefixes": "de(?!ss)|con(?!n)|com(?!m)|pro|en",
    "pre": "pre",
    "re": "re",
    "in-im": "in|im|il(?=l)|ir(?=r)",
}
_FREE_SUFFIXES = {
    "ly": "(?<=ic)ally|ly",
    "other-suffixes": "ship|hood|ward|ish|ist|dom",
}
_BOUND_SUFFIXES = {
    "ful": "ful",
    "less-ness": "less|ness",
    "ment": "ment",
    "tion": "tion(?:al|ary)?",
    "sion": "s?sion(?:al)?|[ct]ian",
    "ous": "(?:[ctx]i|[ie])?ous",
    "able-ible": "[ai]bl[ey]",
    "ant-ent": "(?:[ct]i)?[ae]n(?:t|ce|cy)",
    "other-suffixes": "ity|ive|i[sz]e|ism|ify|ology|[ct]ial|ical|(?<=.....)(?:[ao]ry|ist)",
}


@dataclass(frozen=True)
class Affix:
    pattern: str
    start: int
    end: int


@dataclass(frozen=True)
class Inflection:
    base: str
    start: int  # of the ending's own letters
    ending: str  # a pattern
    change: str  # the pattern for what happens to the base; "" when a plain s is added


def find_inflection(word: str) -> Inflection | None:
    lexicon = load_lexicon()
    candidates = list(_possible_inflections(word))
    if not candidates:
        return None
    lemma = _ALSO_VERBS.get(word) or lexicon.lemma(word)
    for each in candidates:
        if each.base == lemma and each.ending != "er-est":
            return each
    # "Building" and "glasses" are headwords of their own, and are still spelled base + ending.
    for each in candidates:
        if each.ending == "er-est":
            if _compares(word, each.base, lemma):
                return each
        elif not word.endswith(("eed", "ss")) and _is_base_of(word, each.base):
            return each
    if not lexicon.is_word(word) and word.endswith(("ing", "ed")):
        return next((each for each in candidates if each.change != "drop-e"), None)
    return None


def _compares(word: str, base: str, lemma: str) -> bool:
    entry = load_lexicon().entry(base)
    return base == lemma or ("adjective" in entry.parts_of_speech and word.endswith("ier"))


def _possible_inflections(word: str) -> Iterator[Inflection]:
    match = re.fullmatch(r"(.*[aeiouy].*?)(ing|ed|er|est|es)", word)
    if match:
        stem, letters = match.groups()
        at = len(stem)
        ending = {"es": "plural-es", "er": "er-est", "est": "er-est"}.get(letters, letters)
        if stem.endswith("i") and letters != "ing":
            yield Inflection(stem[:-1] + "y", at, ending, "y-to-i")
        if letters == "es":
            if stem.endswith("v"):
                yield Inflection(stem[:-1] + "f", at, ending, "f-to-ves")
                yield Inflection(stem[:-1] + "fe", at, ending, "f-to-ves")
            if stem.endswith(("s", "x", "z", "ch", "sh", "o")):
                yield Inflection(stem, at, ending, "")
            if stem.endswith(("s", "z", "c", "g")):  # the e of "horse" is heard in "horses"
                yield Inflection(stem + "e", at, ending, "")
        else:
            if re.search(r"[aeiou]([bdgklmnprtv])\1$", stem):
                yield Inflection(stem[:-1], at, ending, "doubling")
            yield Inflection(stem + "e", at, ending, "drop-e")
            yield Inflection(stem, at, ending, "just-add")
    if re.fullmatch(r".*[aeiouy].*(?<![s'])s", word):
        yield Inflection(word[:-1], len(word) - 1, "plural-s", "")


def find_prefix(word: str, graphemes: Sequence[Grapheme]) -> Affix | None:
    vowels = [each for each in graphemes if each.is_vowel]
    if len(vowels) < 2:
        return None
    for pattern, end in _starts(word, _FREE_PREFIXES):
        if vowels[-1].start >= end and _is_base_of(word, word[end:], at_end=True):
            return Affix(pattern, 0, end)
    for pattern, end in _starts(word, _BOUND_PREFIXES):
        return Affix(pattern, 0, end)
    if vowels[0].stress != 1:
        for pattern, end in _starts(word, _UNSTRESSED_PREFIXES):
            if vowels[0].end <= end <= vowels[1].start and vowels[1].stress:
                return Affix(pattern, 0, end)
    return None


def _starts(word: str, prefixes: dict[str, str]) -> Iterator[tuple[str, int]]:
    for pattern, letters in prefixes.items():
        if match := re.match(letters, word):
            yield pattern, match.end()


def find_suffixes(base: str, graphemes: Sequence[Grapheme]) -> list[Affix]:
    """The last suffix first: "carefully" has ly, then ful."""
    found = []
    while suffix := _last_suffix(base, graphemes):
        found.append(suffix)
        base = base[: suffix.start]
    return found


def _last_suffix(base: str, graphemes: Sequence[Grapheme]) -> Affix | None:
    for pattern, letters in (*_BOUND_SUFFIXES.items(), *_FREE_SUFFIXES.items()):
        match = re.search(f"(?:{letters})$", base)
        if not match:
            continue
        stem, suffix = base[: match.start()], match.group()
        before = sum(each.is_vowel and each.end <= len(stem) for each in graphemes)
        stress = next((g.stress for g in graphemes if g.is_vowel and g.end > len(stem)), 0)
        if not before or (stress == 1 and suffix != "ology") or (stress and suffix == "ive"):
            continue
        if suffix in ("ant", "ent", "ity", "ize", "ise") and before < 2:
            continue  # "parent", "city" and "capsize" only end that way
        relatives = (stem, stem + "e", base[:-1] + "ce", base[:-1] + "cy")
        if suffix in ("ant", "ent") and not any(map(load_lexicon().is_word, relatives)):
            continue  # and so does "elephant"
        if letters == _FREE_SUFFIXES.get(pattern):
            roots = (stem, re.sub("(?<=[^l])$", "le", stem), re.sub("i$", "y", stem), stem + "e")
            if before < 3 and not any(_is_base_of(base, root) for root in roots):
                continue
        # The i of "happiness" and the e of "hopeless" are what the suffix's lesson is about.
        joins = suffix[0] in "flnm" and re.search(r"[^aeiou][ie]$", stem)
        return Affix(pattern, len(stem) - bool(joins), len(base))
    return None


def _is_base_of(word: str, base: str, *, at_end: bool = False) -> bool:
    """Whether `base` is a familiar word that can be heard in `word`."""
    lexicon = load_lexicon()
    if len(base) < 3 or not lexicon.is_word(base) or lexicon.level(base) > FAMILIAR_LEVEL:
        return False
    wholes, parts = _heard(word), _heard(base)
    if not wholes or not parts:
        return True
    if at_end:
        return any(whole[-len(part) :] == part for whole in wholes for part in parts)
    return any(whole[:3] == (part + whole[len(part) :])[:3] for whole in wholes for part in parts)


def _heard(word: str) -> list[tuple[str, ...]]:
    """Pronunciations without stress, and with the two weak vowels as one."""
    return [
        tuple("AH" if sound == "IH0" else sound.rstrip("012") for sound in sounds)
        for sounds in load_lexicon().sounds(word)
    ]
