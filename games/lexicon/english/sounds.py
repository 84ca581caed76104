"""English sounds and the ways children write them. The weights are model-written estimates.

A word is a row of units, each some letters with the sound they make: "ph:F o:OW n:N e:".
Sounds are CMUdict's, with AX for a weak vowel and a few pairs that are spelled as one.
"""

import re
from typing import NamedTuple


class Unit(NamedTuple):
    letters: str
    sound: str  # empty when the letters are silent


# Each sound's spellings by weight. After the bar come those that words use but children rarely try.
_TABLE = """
B b90 bb8 | bu pb
CH ch70 tch10 sh6 c4 t3 j2 h1 | ti cc cz
D d88 dd6 ed4 de1 | ld
DH th80 v8 d4 f2 t3 the2 |
F f76 ff10 ph7 th3 v2 gh1 | lf pph
G g86 gg8 gu1 | gh gue
HH h95 wh2 | j
JH j45 g35 dg7 ge5 dge3 d3 ch2 gg1 | dj di gi
K k38 c42 ck14 cc2 ch1 q1 kk1 | qu que cq lk cqu kh cch
L l78 ll18 le2 el1 |
M m88 mm9 mb1 | mn lm gm
N n86 nn9 kn3 | gn pn mn
NG ng60 n32 g5 nk1 | ngue
P p89 pp10 |
R r86 rr9 wr3 w1 | rh rrh
S s66 ss14 c14 sc1 z1 ce2 se2 | ps st sw
SH sh64 s10 ch8 ti4 ss3 c3 t2 si1 ci1 | ssi sci ce sch sc shi
T t84 tt10 ed2 d2 te1 | th bt pt ght
TH th76 f14 t5 ff2 h1 |
V v86 f6 ve4 vv1 th1 | ph lv
W w80 wh13 u4 | o
Y y85 i6 u3 e2 | j ll
Z s58 z28 ss5 zz3 es3 se2 c1 | x
ZH s35 sh25 j12 g10 z10 ch4 si4 | ge ti
KS x40 cs12 ks18 cks14 xs5 cc2 s4 xc2 c2 |
GZ x40 gs20 gz15 xs8 cs6 ks4 z3 |
KSH x20 ksh30 csh30 cksh10 ct10 | xi
AE a86 e6 u2 ai1 ar1 i1 | au
EH e70 a11 i6 ea7 ai2 u1 ee1 | ie ay eo ei ae
IH i70 e17 y4 ee2 ea2 u1 a1 ie1 | ui o
AA o64 a16 u4 ar4 ou2 oo2 au2 oa1 ow1 | ah ea e aw
AH u58 o20 a9 ou5 oo2 e2 i1 | oe
UH oo40 u32 o16 ou10 | oul
AO o34 or18 aw10 a12 au8 ou6 oo2 oa2 ow2 al2 ar2 | augh ough awe
EY a54 ay16 ai15 e5 ey3 ea3 ei1 ae1 | eigh aigh et au ee
IY e34 ee24 ea17 i12 y5 ie4 ei2 ey1 | eo ae oe ay
AY i62 y16 ie6 igh6 iy2 ia1 ai1 ey1 e1 a1 | ei eigh eye uy ye ay ais is
OW o60 ow17 oa10 oo4 ou4 oe3 | ough eau au oh ew ot
UW oo40 u25 o12 ew8 ou6 ue5 ow2 oow1 | ui oe eu ough wo ieu
YUW u55 ew14 oo8 you5 yoo4 yu4 ue5 eu2 ou2 o1 | eau iew ewe ut ieu
AW ow44 ou36 o10 aw3 au2 a2 oo1 u1 | ough ao
OY oy50 oi38 o6 oe2 | uoy
AX a25 e26 i19 u12 o12 er3 y1 | ou ai ia io ea eo ei ie oi au ui ah eou iou
YAX u55 y6 yu8 ya6 you4 e6 a5 i6 ia2 | io
EE y46 e16 ey10 ee8 ie8 i10 ea1 | ay ae
ER er38 ur22 ir17 or6 ear3 r4 ar2 u2 e3 re1 | our yr err urr irr eur ere orr olo
AXR er48 r9 a10 or9 ar7 ur4 e4 re3 ir2 u2 our1 | ure yr err urr arr orr irr eur oar ro
AXL le26 el20 al17 l12 ul7 ol5 il5 all2 ell1 ull1 o1 | ill ile yl ial ael oll
AR ar76 a14 are3 r3 or2 er1 | ear arr uar orr
OR or54 ore8 our7 oor6 aw6 ar4 o6 oar3 au2 ou2 ur1 r1 | aur orr arr
AIR air24 are20 er16 ear14 ar10 ere7 eir2 ayr2 a2 e2 | aer ayer err arr
EAR ear32 eer22 er18 ere12 ir6 ier5 ea2 e2 | eir yr irr
WAH wu35 wo35 wa15 o10 |
"""


def _read_table() -> tuple[dict[str, dict[str, float]], dict[str, list[str]]]:
    tried, rare = {}, {}
    for line in _TABLE.strip().splitlines():
        common, _, others = line.partition("|")
        sound = common.split()[0]
        weights = {letters: int(n) for letters, n in re.findall(r"([a-z]+)(\d+)", common)}
        tried[sound] = {letters: n / sum(weights.values()) for letters, n in weights.items()}
        rare[sound] = others.split()
    return tried, rare


CHILD_SPELLINGS, RARE_SPELLINGS = _read_table()
LONG_VOWELS = frozenset({"EY", "IY", "AY", "OW", "UW", "YUW"})
WEAK_VOWELS = frozenset({"AX", "YAX", "AXR", "EE"})
VOWELS = (
    LONG_VOWELS
    | WEAK_VOWELS
    | {"AE", "EH", "IH", "AA", "AH", "UH", "AO", "AW", "OY", "ER", "AR", "OR", "AIR", "EAR", "WAH"}
)

# A key is a rough outline of a word's sound, in capitals, with every vowel alike.
_KEYS = dict.fromkeys(VOWELS, "A") | {
    "": "",
    "CH": "C",
    "SH": "C",
    "ZH": "C",
    "KSH": "KC",
    "TH": "Q",
    "DH": "Q",
    "HH": "H",
    "JH": "J",
    "NG": "N",
    "Z": "S",
    "GZ": "KS",
    "AXL": "AL",
    "WAH": "WA",
    **dict.fromkeys(("ER", "AXR", "AR", "OR", "AIR", "EAR"), "AR"),
}

# How to read letters aloud when no pronunciation is known. The first rule that matches wins.
_READING = [
    (r"^[kgp]n", "N"),
    (r"wr|rh", "R"),
    (r"wh", "W"),
    (r"t?ch", "CH"),
    (r"sh|(?<=.)(?:ti|ss?i|ci)(?=[ao][nlu])", "SH"),
    (r"th", "TH"),
    (r"ph", "F"),
    (r"ng(?!e)", "NG"),
    (r"dg|g(?=e$)|j", "JH"),
    (r"s?c(?=[eiy])", "S"),
    (r"ck|cc(?![eiy])|[cq]|kk?", "K"),
    (r"(?<=q)u", "W"),
    (r"x", "KS"),
    (r"mb$", "M"),
    (r"(?<=[^aeioul])le(?=s?$)", "AXL"),
    (r"igh", "AY"),
    (r"(?<=[aeiou])gh|[^a-z]", ""),
    (r"(?:(?<=[aeiouy][^aeiousxz])|(?<=[aeiouy][^aeiou][^aeiouh]))e(?=[sd]?$)", ""),
    (r"(?<=[aeiouy][sxz])e$|(?<=[aeiou][cst]h)e$", ""),
    (r"[eiu]r(?![aeiouyr])", "ER"),
    (r"ar(?![aeiouyr])", "AR"),
    (r"or(?![aeiouyr])", "OR"),
    (r"e[ea]|e(?=[^aeiou]e$)", "IY"),
    (r"a[iy]|a(?=[^aeiou]e[sd]?$)", "EY"),
    (r"oa|o(?=[^aeiou]e[sd]?$)|o$", "OW"),
    (r"[iy](?=[^aeiou]e[sd]?$)", "AY"),
    (r"oo|ew|ue|u(?=[^aeiou]e[sd]?$)", "UW"),
    (r"o[uw]", "AW"),
    (r"o[iy]", "OY"),
    (r"a[uw]", "AO"),
    (r"(?:ey|ie|y|i)(?=s?$)", "EE"),
    (r"y(?=[aeiou])", "Y"),
    (r"a$", "AX"),
    (r"a", "AE"),
    (r"e", "EH"),
    (r"[iy]", "IH"),
    (r"o", "AA"),
    (r"u", "AH"),
    (r"h", "HH"),
    *((f"{letter}{letter}?", letter.upper()) for letter in "bdfglmnprstvwz"),
]
_READER = re.compile("|".join(f"({pattern})" for pattern, _ in _READING))


def read_aloud(word: str) -> list[Unit]:
    """A guess at the units of any unaccented spelling."""
    return [
        Unit(match[0], _READING[(match.lastindex or 0) - 1][1]) for match in _READER.finditer(word)
    ]


def sound_key(sound: str) -> str:
    return _KEYS.get(sound, sound)
