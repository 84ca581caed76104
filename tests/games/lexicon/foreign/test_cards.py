import unicodedata

import pytest

from games.catalog.word_bits.judge import judge_word
from games.engine.verdicts import Verdict


def judge(typed, lexicon, **options):
    return judge_word(typed, lexicon=lexicon, words=lexicon.card("animals"), **options)


@pytest.mark.parametrize(
    ("code", "part", "listed", "forms", "strangers"),
    [
        ("es", "noun", "gato", "gatos gata gatas gatito", "gatillo gatoes"),
        ("es", "noun", "lápiz", "lápices", "lápizes lápizs"),
        ("es", "noun", "calcetines", "calcetín", "calcetineses"),
        ("es", "adjective", "cansado", "cansada cansados", "cansamos"),
        ("es", "verb", "jugar", "juego jugué jugando jugada", "jugo jugador"),
        ("es", "verb", "ir", "voy fui iban", "iro"),
        ("fr", "noun", "cheval", "chevaux", "chevals chevalier"),
        ("fr", "noun", "œil", "oeil yeux", "oeillet"),
        ("fr", "noun", "chou-fleur", "choux-fleurs", "chou-fleurs"),
        ("fr", "noun", "île", "îles ile", "il"),
        ("fr", "adjective", "beau", "belle beaux bel", "beaus"),
        ("fr", "verb", "boire", "bois buvons bu", "boivons boisson"),
        ("de", "noun", "Haus", "häuser hauses", "haust häuse"),
        ("de", "noun", "Fisch", "fische", "fischer"),
        ("de", "noun", "Ei", "eier", "eis"),
        ("de", "adjective", "groß", "großes größer größte", "großste"),
        ("de", "verb", "aufstehen", "aufgestanden aufsteht", "aufstehte"),
        ("it", "noun", "mucca", "mucche", "mucce"),
        ("it", "verb", "andare", "vado andata", "ando"),
    ],
)
def test_a_listed_word_brings_its_forms_and_no_others(
    make_lexicon, code, part, listed, forms, strangers
):
    words = make_lexicon(code, animals=f"[1 {part}]\n{listed}: thing").card("animals")

    assert {words.get(form).lemma for form in forms.split()} == {listed.lower()}
    assert [form for form in strangers.split() if words.get(form)] == []


def test_a_word_that_the_dictionary_lacks_gets_a_regular_plural(make_lexicon):
    lexicon = make_lexicon("es", animals="[1 noun]\nzorglub: pet\nzorglón: pet")

    assert "zorglón" not in lexicon.dictionary
    assert lexicon.is_word("zorglón")
    assert lexicon.card("animals").get("zorglones").lemma == "zorglón"


def test_a_form_belongs_to_the_nearer_of_two_listed_words(make_lexicon):
    lexicon = make_lexicon("es", animals="[1 noun]\nhermano: brother\nhermana: sister")

    assert lexicon.card("animals").get("hermanas").translations == ("sister",)
    assert lexicon.card("animals").get("hermanos").translations == ("brother",)


def test_a_cards_own_translation_comes_before_those_of_other_cards(make_lexicon):
    lexicon = make_lexicon(
        "es", buildings="[1 noun]\nbanco: bank", furniture="[2 noun]\nbanco: bench"
    )

    entry = lexicon.card("furniture").get("banco")
    assert (entry.translations, entry.meaning, entry.level) == (("bench", "bank"), "bench", 2)


def test_cards_may_include_each_other_and_the_own_line_wins(make_lexicon):
    lexicon = make_lexicon(
        "es",
        animals="@include birds\n[1 noun]\npato: duck",
        birds="@include animals\n[3 noun]\npato: duck\nloro: parrot",
    )

    levels = {entry.word: entry.level for entry in lexicon.card("animals").headwords}
    assert levels == {"pato": 1, "loro": 3}


def test_an_exact_card_adds_no_forms(make_lexicon):
    words = make_lexicon("es", animals="@exact\n[1 verb]\ncomió: ate").card("animals")

    assert list(words.forms()) == ["comió"]


def test_an_open_card_accepts_the_dictionarys_verbs_but_no_noun_or_blocked_word(make_lexicon):
    words = make_lexicon("fr", animals="@open verb\n[1 verb]\nlire: read").card("animals")

    assert words.get("chantons").lemma == "chanter"
    assert words.get("girafe") is None
    assert words.get("emmerder") is None


def test_a_card_with_no_list_is_a_key_error(make_lexicon):
    with pytest.raises(KeyError):
        make_lexicon("es").card("animals")


def test_a_rare_word_scores_but_is_never_shown(make_lexicon):
    lexicon = make_lexicon("es", animals="[1 adjective]\nalto: tall\n[5 adjective]\ntonto: silly")

    assert judge("tonto", lexicon).verdict is Verdict.ACCEPTED
    assert lexicon.clean("tonto") is None
    assert lexicon.clean("altas").lemma == "alto"
    assert [entry.word for entry in lexicon.clean_words()] == ["alto"]


def test_a_teachers_word_is_inflected_and_keeps_her_translation_first(make_lexicon):
    lexicon = make_lexicon("es", animals="[1 noun]\nratón: mouse")

    words = lexicon.word_list([lexicon.entry("El Ratón", translations=["rodent"])])

    assert words.get("ratones").translations == ("rodent", "mouse")


def test_rolls_may_count_on_a_teachers_word_that_no_card_lists(make_lexicon):
    lexicon = make_lexicon("de")

    words = lexicon.word_list([lexicon.entry("zaunkönig", translations=["wren"])])

    assert [entry.display for entry in words.answers("zo", level=1)] == ["Zaunkönig"]


@pytest.mark.parametrize(
    ("code", "listed", "typed"),
    [
        ("es", "árbol", unicodedata.normalize("NFD", "Árbol")),
        ("es", "perro", "el perro"),
        ("fr", "eau", "de l’eau"),
        ("fr", "cœur", "coeur"),
        ("de", "Hund", "hund"),
        ("de", "Hund", "der Hund"),
    ],
)
def test_harmless_ways_to_write_a_word_are_accepted(make_lexicon, code, listed, typed):
    lexicon = make_lexicon(code, animals=f"[1 noun]\n{listed}: thing")

    assert judge(typed, lexicon).verdict is Verdict.ACCEPTED


def test_an_article_lends_no_letter_to_the_roll(make_lexicon):
    lexicon = make_lexicon("es", animals="[1 noun]\nperro: dog")

    assert judge("el perro", lexicon, letters="l").verdict is Verdict.WRONG_LETTERS


@pytest.mark.parametrize(
    ("code", "listed", "typed"),
    [
        ("es", "árbol", "arbol"),
        ("es", "papá", "papa"),
        ("es", "araña", "arana"),
        ("fr", "zèbre", "zébre"),
        ("de", "Bär", "baer"),
        ("de", "Fuß", "fuss"),
        ("de", "Füße", "fuesse"),
        ("it", "colibrì", "colibri"),
    ],
)
def test_a_wrong_accent_is_a_near_miss_unless_it_is_forgiven(make_lexicon, code, listed, typed):
    lexicon = make_lexicon(code, animals=f"[1 noun]\n{listed}: thing")

    ruling = judge(typed, lexicon)
    assert (ruling.verdict, ruling.reason) == (Verdict.MISSPELLED, "accent")
    assert ruling.intended[0] == listed.lower()
    assert judge(typed, lexicon, forgive_accents=True).verdict is Verdict.ACCEPTED


@pytest.mark.parametrize(
    ("code", "listed", "typed"),
    [
        ("es", "caballo", "cabayo"),
        ("es", "vaca", "baka"),
        ("es", "hormiga", "ormiga"),
        ("es", "perro", "pero"),
        ("fr", "oiseau", "wazo"),
        ("fr", "éléphant", "elefan"),
        ("de", "Vogel", "fogel"),
        ("de", "Pferd", "fert"),
        ("de", "Nuss", "nus"),
    ],
)
def test_a_word_spelled_by_its_sound_is_a_misspelling_of_it(make_lexicon, code, listed, typed):
    lexicon = make_lexicon(code, animals=f"[1 noun]\n{listed}: thing")

    ruling = judge(typed, lexicon, forgive_accents=True)
    assert (ruling.verdict, ruling.intended[0]) == (Verdict.MISSPELLED, listed.lower())


def test_a_real_word_one_letter_from_a_listed_one_goes_to_the_teacher(make_lexicon):
    lexicon = make_lexicon("es", animals="[1 noun]\ngato: cat")

    assert judge("pato", lexicon).verdict is Verdict.UNSURE
