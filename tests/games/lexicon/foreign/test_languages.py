import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.catalog.word_bits.judge import judge_word
from games.engine.verdicts import Verdict
from games.lexicon import UnknownLanguage, cards, languages, load_lexicon, normalise
from games.lexicon.foreign import custom_lexicon, foreign_languages, load_foreign, prompt_in
from games.lexicon.foreign.dictionary import decode, encode
from games.lexicon.foreign.folder import folders
from tools.languages.check import problems

CODES = sorted(folders())
WORDS = st.text("abcéñßü-", max_size=12)


@pytest.mark.parametrize("code", CODES)
def test_every_listed_word_is_in_the_dictionary_and_has_english_translations(code):
    assert problems(folders()[code]) == []


def test_the_check_names_each_fault_until_it_is_reviewed(make_folder):
    lines = "@open adjective\n[1 noun]\narbol: tree\nperro: dgo\ngato\nmierda: dirt\nvaca: cow"
    folder = make_folder("es", animals=lines)

    assert problems(folder) == [
        "animals.txt: this language's dictionary cannot tell the class 'adjective'",
        "animals.txt:3: 'arbol' is not in the dictionary (it has árbol)",
        "animals.txt:4: 'dgo' is not English",
        "animals.txt:5: 'gato' has no translation",
        "animals.txt:6: 'mierda' is on the blocklist",
    ]
    (folder.path / "extra-words.txt").write_text("arbol, en:dgo", encoding="utf-8")
    assert len(problems(folder)) == 3


@pytest.mark.parametrize("code", CODES)
def test_a_language_has_every_prompt_but_the_one_about_english_sounds(code):
    assert {card for card in cards() if not prompt_in(card, code)} == {"homophones"}


def test_a_prompt_is_missing_for_an_unknown_card_or_language():
    assert prompt_in("birds", "es") == "Un ave"
    assert prompt_in("birds", "en") == "A bird"
    assert prompt_in("birds", "pt") is None
    assert prompt_in("no-such-card", "en") is None


def test_the_dictionaries_are_small_and_carry_their_licences():
    assert sum(folder.dictionary_path.stat().st_size for folder in folders().values()) < 15e6
    for folder in folders().values():
        notice = (folder.path / "NOTICE.txt").read_text(encoding="utf-8")
        assert all(s["licence"] in notice for s in folder.settings["dictionary"]["source"])


def test_listing_the_languages_opens_no_dictionary_or_card_list():
    script = (
        "import sys\n"
        "sys.addaudithook(lambda event, args: event == 'open' and print(args[0]))\n"
        "from games.lexicon import languages\n"
        "languages()"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)

    opened = {
        path.rpartition("/")[2] for path in run.stdout.split() if "/lexicon/languages/" in path
    }
    assert opened == {"language.toml"}


def test_each_folder_is_a_language_of_the_lexicon():
    assert {"es", "fr", "de"} <= foreign_languages().keys() < languages().keys()
    assert load_lexicon("de") is load_foreign("de")
    assert "ñ" in languages()["es"].accent_keys


@pytest.mark.parametrize("code", ["xx", "en", "", "../es"])
def test_a_code_with_no_folder_is_unknown(code):
    with pytest.raises(UnknownLanguage):
        load_foreign(code)


@pytest.mark.parametrize(
    ("code", "words", "slips"),
    [
        ("es", "árboles cigüeña tuviéramos jitomate", "lapiz tenió perrro"),
        ("fr", "châteaux allions grand-mère", "chateaux chevals allerons"),
        ("de", "straße ging häusern ei", "strasse gehte haeuser"),
    ],
)
def test_the_dictionary_knows_accents_and_inflections(make_lexicon, code, words, slips):
    lexicon = make_lexicon(code)

    assert [
        word for word in (words + " " + slips).split() if lexicon.is_word(word)
    ] == words.split()


def test_names_and_abbreviations_are_not_words(make_lexicon):
    lexicon = make_lexicon("es")

    assert lexicon.is_name("madrid")
    assert lexicon.is_abbreviation("km")
    assert not lexicon.is_word("madrid")
    assert not lexicon.is_word("km")


def test_an_accent_slip_is_suggested_first_even_from_the_whole_dictionary(make_lexicon):
    assert make_lexicon("es").suggest("murcielago")[0].word == "murciélago"
    assert make_lexicon("de").suggest("kaefer")[0].word == "käfer"


@pytest.mark.parametrize(
    ("code", "rude", "innocent"),
    [
        (
            "es",
            ["Putas", "m i e r d a", "cabron", "la mierda", "sh1t"],
            ["negro", "cono", "disputa"],
        ),
        ("fr", ["connards", "m3rde", "l'enculé", "fuck"], ["phoque", "fous", "concombre"]),
        ("de", ["Scheisse", "Arschlöcher", "f u c k"], ["dick", "Barsch", "Vögel"]),
    ],
)
def test_swearing_is_blocked_in_the_language_and_in_english(make_lexicon, code, rude, innocent):
    lexicon = make_lexicon(code)

    assert [text for text in rude + innocent if lexicon.is_blocked(text)] == rude


def test_a_blocked_word_is_never_suggested(make_lexicon):
    suggested = [found.word for found in make_lexicon("es").suggest("mierta", limit=20)]

    assert "muerta" in suggested
    assert "mierda" not in suggested


def test_a_teacher_can_make_a_card_in_a_language_with_no_folder():
    lexicon = custom_lexicon("pt-BR")
    words = lexicon.word_list([lexicon.entry("Maçã", translations=[" apple ", ""])])

    def judge(typed):
        return judge_word(typed, lexicon=lexicon, words=words, letters="c")

    assert words.answers("c", level=1)[0].translations == ("apple",)
    assert judge("maçã").verdict is Verdict.ACCEPTED
    assert judge("maca").reason == "accent"
    assert judge("maçãa").intended == ("maçã",)
    assert judge("shit").verdict is Verdict.BLOCKED


@pytest.mark.parametrize("code", ["", "Portuguese", 'pt" x="', "pt\n"])
def test_a_teachers_language_needs_a_proper_code(code):
    with pytest.raises(UnknownLanguage):
        custom_lexicon(code)


@settings(derandomize=True)
@given(WORDS, WORDS)
def test_a_related_word_survives_its_encoding(word, related):
    assert decode(word, encode(word, related)) == related


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.sampled_from(CODES), st.text(max_size=50) | WORDS)
def test_whatever_is_typed_suggestions_are_unblocked_and_in_order(code, typed):
    lexicon = load_foreign(code)

    found = lexicon.suggest(normalise(typed))

    assert not any(lexicon.is_blocked(suggestion.word) for suggestion in found)
    scores = [suggestion.score for suggestion in found]
    assert scores == sorted(scores, reverse=True)
