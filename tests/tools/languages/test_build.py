from games.lexicon.foreign.dictionary import Dictionary
from games.lexicon.foreign.rules import Rules
from tools.languages.build import write_dictionary
from tools.languages.families import infer_families
from tools.languages.hunspell import read_hunspell
from tools.languages.words import Words

AFFIXES = """\
SFX S Y 2
SFX S 0 s [aeiou]
SFX S z ces z
SFX D Y 1
SFX D o illo/S o
PFX L Y 1
PFX L 0 l' .
"""


def built(words, tmp_path):
    write_dictionary(words, tmp_path / "dictionary.zip")
    return Dictionary(tmp_path / "dictionary.zip")


def test_hunspell_flags_make_forms_or_new_words(tmp_path):
    (tmp_path / "xx.aff").write_text(AFFIXES, encoding="utf-8")
    (tmp_path / "xx.dic").write_text("4\ngato/SDL\nluz/S\nLima\nONU\n", encoding="utf-8")
    words = Words()

    read_hunspell(tmp_path / "xx.dic", {"flags": {"noun": "S"}}, words)
    dictionary = built(words, tmp_path)

    assert dictionary.readings("gato")[0].forms == ["gatos"]
    assert dictionary.readings("luces")[0].lemma == "luz"
    assert dictionary.readings("gatillos")[0].lemma == "gatillo"
    assert [dictionary.readings(word)[0].kind for word in ("lima", "onu")] == [
        "name",
        "abbreviation",
    ]
    assert "l'gato" not in dictionary
    assert "lima" not in dictionary


def test_rules_group_a_plain_list_and_invent_nothing(tmp_path):
    rule = {"parts": "noun", "match": "(.+)o", "forms": "{1}i", "infer": 1}
    words = Words()
    for word in ("gatto", "gatti", "uomo"):
        words.add(word)

    infer_families(words, Rules({"inflection": [rule]}), capital_nouns=False)
    dictionary = built(words, tmp_path)

    assert dictionary.readings("gatti")[0].lemma == "gatto"
    assert "uomi" not in dictionary


def test_every_word_is_found_across_many_blocks(tmp_path):
    letters = "abcdefghijklmn"
    listed = [
        f"{a}{vowel}{b}{c}" for a in letters for b in letters for c in letters for vowel in "eé"
    ]
    words = Words()
    for word in listed:
        words.add(word)

    dictionary = built(words, tmp_path)

    assert all(word in dictionary for word in listed)
    assert list(dictionary.spelled_like(["nenn"])) == ["nenn", "nénn"]
    assert not any(word in dictionary for word in ("", "a", "zzz", "aeaa\taeaa"))
