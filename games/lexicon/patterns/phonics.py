"""Name the pattern that each vowel and consonant of a base word belongs to."""

import re
from collections.abc import Sequence

from games.lexicon.patterns.graphemes import LONG_SOUND, Grapheme

UNUSUAL = "unusual-spellings"


def _table(text: str) -> dict[tuple[str, str], str]:
    """Read lines of a pattern and its letters:SOUND pairs."""
    return {
        (pair.partition(":")[0], pair.partition(":")[2]): pattern
        for pattern, *pairs in map(str.split, text.strip().splitlines())
        for pair in pairs
    }


_VOWELS = _table("""
    short-a a:AE
    short-e e:EH
    short-i i:IH
    short-o o:AA o:AO
    short-u u:AH
    ai ai:EY aigh:EY
    ay ay:EY ey:EY
    ee ee:IY ey:IY
    ea ea:IY ea:IH
    short-ea ea:EH
    oa oa:OW
    long-ow ow:OW oe:OW
    igh igh:AY
    long-y y:AY ie:AY
    ie-ei ie:IY ei:IY ei:EY eigh:EY
    long-oo oo:UW
    ew-ue ew:UW ue:UW ui:UW ou:UW eu:UW
    open-vowels a:EY e:IY i:AY o:OW u:UW
    oi oi:OY
    oy oy:OY
    ou ou:AW
    ow ow:AW
    aw-au aw:AO aw:AA au:AO au:AA augh:AO augh:AA ough:AO ough:AA
    al a:AO
    short-oo oo:UH u:UH
""")
_VOWELS_BEFORE_R = _table("""
    ar a:AA
    or o:AO o:OW o:AA oa:AO oo:AO ou:AO a:AO
    er e:ER
    ir i:ER
    ur u:ER
    wor-ear o:ER ea:ER ou:ER
    air-are ai:EH a:EH ea:EH e:EH
    ear-eer ea:IH ea:IY ee:IH ee:IY e:IH e:IY ie:IH
    ire-ure i:AY u:UH
""")
_CONSONANTS = _table("""
    sh sh:SH
    ch ch:CH
    th th:TH th:DH
    wh wh:W wh:HH
    ph ph:F
    ck ck:K
    ng ng:NG
    kn-wr-gn kn:N wr:R gn:N
    silent-letters mb:M mn:M bt:T gh:G gu:G gue:G rh:R
    tch tch:CH
    dge dge:JH dg:JH dj:JH
    soft-c c:S sc:S xc:K
    soft-g g:JH g:ZH gi:JH
    qu qu:K que:K q:K cq:K
    hard-ch ch:K ch:SH
""")


def vowel_pattern(word: str, vowel: Grapheme) -> str:
    """The pattern of a vowel with no r or silent e to shape it."""
    rest = word[vowel.end :]
    pattern = _VOWELS.get((vowel.letters, vowel.vowel), UNUSUAL)
    if pattern == "open-vowels" and vowel.letters in "io" and re.match("l[dtlk]|nd|st|mb|gn", rest):
        return "old-ind"
    if (vowel.letters, vowel.vowel) == ("a", "AA"):
        after_w = word[: vowel.start].endswith(("w", "wh", "qu"))
        return "al" if after_w or rest.startswith("l") else UNUSUAL
    return pattern


def r_pattern(vowel: Grapheme) -> str | None:
    if vowel.letters == "o" and not vowel.stress:  # "forget" is not one of the wor words
        return "or"
    return _VOWELS_BEFORE_R.get((vowel.letters, vowel.vowel))


def silent_e_pattern(vowel: Grapheme) -> str | None:
    """The pattern if this vowel, followed by a consonant and e, says its name."""
    if LONG_SOUND.get(vowel.letters) != vowel.vowel:
        return None
    return "i-e" if vowel.letters == "y" else f"{vowel.letters}-e"


def ending_pattern(base: str, vowel: Grapheme) -> tuple[str, int] | None:
    """The pattern of an unstressed last syllable, and the letter at which it starts."""
    tail = base[vowel.start :]
    if tail == "ure" and base[: vowel.start].endswith(("t", "s")):
        return "ture", vowel.start - 1
    if tail in ("y", "ey", "ie", "ee", "i", "e") and vowel.vowel == "IY":
        return "y-ey", vowel.start
    if vowel.stress or vowel.vowel not in ("AH", "IH", "ER"):
        return None
    for pattern, letters in (
        ("le", "le"),
        ("el-al", "[aeiou]+l"),
        ("er-or-ar", "[aeiou]+re?|re"),
        ("en-on", "[aeiou]+ne?"),
        ("weak-endings", "[aeiou]+[gc]e"),
    ):
        if re.fullmatch(letters, tail):
            return pattern, vowel.start
    return None


def consonant_pattern(consonant: Grapheme) -> str | None:
    """The pattern of a consonant that is more than one letter for its usual sound."""
    letters = consonant.letters
    if not consonant.listed:
        return "schwa" if letters in "aiou" and not consonant.sounds else UNUSUAL  # "chocolate"
    if letters == "le":  # inside a compound, as in "bumblebee"
        return "le"
    if not consonant.sounds:
        return "silent-letters"
    if pattern := _CONSONANTS.get((letters, consonant.sounds[0])):
        return pattern
    if is_double(letters):
        return "middle-doubles"
    if len(letters) > 1 or consonant.sounds[0] in ("SH", "ZH", "CH"):
        return UNUSUAL
    return None


def is_double(letters: str) -> bool:
    return len(letters) == 2 and letters[0] == letters[1]


def blend_patterns(cluster: Sequence[Grapheme], *, first: bool, last: bool) -> list[str | None]:
    """For each consonant of a run, the blend that it is part of."""
    letters = "".join(each.letters for each in cluster)
    size = len(cluster)
    if size < 2:
        return [None] * size
    if last:
        return ["nasal-blends" if letters[0] in "mn" else "final-blends"] * size
    if first:
        return [_onset(letters, size)] * size
    # Between syllables, consonants blend only where they could start or end a word.
    found: list[str | None] = [None] * size
    if re.match("m[pb]|n[dtkcg]", letters):
        found[:2] = ["nasal-blends"] * 2
    for count in (2, 3):
        tail = "".join(each.letters for each in cluster[-count:])
        if count <= size and re.fullmatch("s?[bcfgp][lr]|s?tr|dr|thr|s[ptkc]", tail):
            found[-count:] = [_onset(tail, count)] * count
    return found


def _onset(letters: str, size: int) -> str:
    if size > 2:
        return "three-letter-blends"
    if letters.endswith("l"):
        return "l-blends"
    return "s-blends" if letters[0] == "s" and letters[-1] != "r" else "r-blends"
