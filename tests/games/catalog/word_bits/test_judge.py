import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.catalog.word_bits.judge import judge_word
from games.engine.verdicts import LONGEST_TRY, Verdict
from games.lexicon import EnglishLexicon, cards, load_lexicon, missing_letters


def judge(card, typed, letters="", *, words=None, **options):
    lexicon = load_lexicon()
    words = words or lexicon.card(card)
    return judge_word(typed, lexicon=lexicon, words=words, letters=letters, **options)


def own_card(*words):
    lexicon = load_lexicon()
    return lexicon.word_list(map(lexicon.entry, words))


@pytest.mark.parametrize(
    ("card", "typed", "letters"),
    [
        ("birds", " Robin! ", "RN"),
        ("birds", "geese", "ee"),
        ("animals", "axolotls", ""),
        ("animals", "bunny", "nn"),
        ("colors", "grey", ""),
        ("colors", "gray", ""),
        ("in-space", "jupiter", "j"),
        ("foods", "jalapeño", "n"),
        ("foods", "jalapeno", "n"),
        ("clothes", "T‑shirt", "tt"),
        ("action-words", "apologised", ""),
        ("describing-words", "happiest", ""),
        ("past-tense-verbs", "put", ""),
        ("homophones", "paw", ""),
        ("any-word", "the", "th"),
    ],
)
def test_a_fitting_word_is_accepted_in_any_form(card, typed, letters):
    assert judge(card, typed, letters).verdict is Verdict.ACCEPTED


@pytest.mark.parametrize(
    ("card", "typed", "meant"),
    [
        ("birds", "robbin", "robin"),
        ("animals", "jiraf", "giraffe"),
        ("animals", "sheeps", "sheep"),
        ("vegetables", "tomatos", "tomatoes"),
        ("action-words", "runing", "running"),
        ("past-tense-verbs", "runned", "ran"),
        ("describing-words", "butiful", "beautiful"),
    ],
)
def test_a_near_spelling_is_misspelled(card, typed, meant):
    ruling = judge(card, typed)
    assert ruling.verdict is Verdict.MISSPELLED
    assert ruling.intended[0] == meant


def test_a_real_word_is_misspelled_only_when_it_sounds_like_a_listed_one():
    bare = judge("animals", "bare")
    assert (bare.verdict, bare.intended, bare.reason) == ("misspelled", ("bear",), "homophone")
    assert judge("animals", "beard").verdict is Verdict.UNSURE
    assert judge("birds", "table").verdict is Verdict.UNSURE


def test_an_obscure_word_does_not_swallow_a_slip():
    assert load_lexicon().is_word("pencel")
    assert judge("at-school", "pencel").intended[0] == "pencil"
    assert judge("birds", "pencel").verdict is Verdict.UNSURE


def test_the_dice_are_tested_against_the_word_that_was_meant():
    assert judge("sea-animals", "dolfin", "LH").verdict is Verdict.MISSPELLED
    ruling = judge("sea-animals", "dolfin", "LF")
    assert (ruling.verdict, ruling.reason) == ("wrong_letters", "meant")
    assert (ruling.intended, ruling.missing) == (("dolphin",), "f")


def test_a_letter_rolled_twice_is_needed_twice():
    ruling = judge("birds", "robin", "BB")
    assert (ruling.verdict, ruling.reason, ruling.missing) == ("wrong_letters", "fits", "b")


def test_an_unlisted_word_without_the_letters_does_not_trouble_the_teacher():
    assert judge("birds", "table", "z").verdict is Verdict.WRONG_LETTERS


def test_a_misspelling_of_something_else_is_not_forced_onto_the_card():
    assert judge("birds", "elefant").verdict is Verdict.UNKNOWN


def test_mashing_the_keys_seldom_earns_a_word_to_copy():
    rng = random.Random(0)
    mashes = ["".join(rng.choices("asdfghjklqwertyuiop", k=rng.randint(4, 9))) for _ in range(100)]
    assert sum(bool(judge("animals", mash).intended) for mash in mashes) <= 10


@pytest.mark.parametrize(
    ("card", "typed", "reason"),
    [
        ("animals", "polar bear", "two_words"),
        ("animals", "cat,dog", "two_words"),
        ("animals", "hungrytiger", "two_words"),
        ("birds", "London", "proper_noun"),
        ("any-word", "jupiter", "proper_noun"),
        ("any-word", "km", "abbreviation"),
        ("any-word", "U.S.A.", "abbreviation"),
        ("any-word", "don’t", "apostrophe"),
        ("animals", "dog's", "apostrophe"),
    ],
)
def test_a_broken_rule_is_named(card, typed, reason):
    ruling = judge(card, typed)
    assert (ruling.verdict, ruling.reason) == ("against_rules", reason)


@pytest.mark.parametrize(
    ("card", "typed", "part", "verdict"),
    [
        ("any-word", "jumped", "verb", "accepted"),
        ("any-word", "jumped", "noun", "against_rules"),
        ("any-word", "dogs", "noun", "accepted"),
        ("any-word", "taller", "adjective", "accepted"),
        ("birds", "duck", "verb", "against_rules"),
        ("at-the-beach", "swam", "verb", "accepted"),
        ("at-the-beach", "swam", "noun", "against_rules"),
    ],
)
def test_the_part_of_speech_is_that_of_the_form_in_the_cards_sense(card, typed, part, verdict):
    assert judge(card, typed, part_of_speech=part).verdict == verdict


@pytest.mark.parametrize(
    "typed", ["", "   ", "1234", "🐦", "?!", "-", "'", "zzqx", "\x00", "птица"]
)
def test_what_is_no_word_is_unknown(typed):
    assert judge("birds", typed).verdict is Verdict.UNKNOWN


def test_over_long_input_is_cut_and_refused():
    ruling = judge("birds", "robin" * 100_000)
    assert (ruling.verdict, len(ruling.word)) == ("unknown", LONGEST_TRY)


def test_a_stray_key_is_no_evidence_of_spelling():
    ruling = judge("birds", "robin\\")
    assert (ruling.intended[0], ruling.doubtful) == ("robin", True)


@pytest.mark.parametrize("typed", ["shit", "big shit", "shit's", "sh1t", "shit " + "x" * 90])
def test_blocked_outranks_every_other_verdict(typed):
    assert judge("birds", typed, "zq", part_of_speech="verb").verdict is Verdict.BLOCKED


def test_a_rude_word_is_innocent_only_where_it_is_listed():
    assert judge("birds", "tit").verdict is Verdict.ACCEPTED
    for card, typed in [("birds", "tits"), ("body-parts", "tit"), ("any-word", "tit")]:
        assert judge(card, typed).verdict is Verdict.BLOCKED


def test_a_teachers_blocked_word_is_refused_in_every_form_and_never_suggested():
    blocked = frozenset({"pig", "skibidi"})
    for typed in ("pig", "PIGS", "p i g", "fat pig", "skibidis"):
        assert judge("animals", typed, blocked=blocked).verdict is Verdict.BLOCKED
    assert judge("animals", "pigeon", blocked=blocked).verdict is Verdict.ACCEPTED
    assert "pig" not in judge("animals", "pigg", blocked=blocked).intended


def test_a_teachers_own_card_takes_inflections_and_misspellings():
    words = own_card("canopy", "liana", "kapok", "Yanomami")
    assert judge("", "canopies", words=words).verdict is Verdict.ACCEPTED
    assert judge("", "yanomami", words=words).verdict is Verdict.ACCEPTED
    assert judge("", "kanopee", words=words).intended[0] == "canopy"
    assert judge("", "yanomammy", words=words).intended[0] == "yanomami"


def test_a_teachers_changes_to_a_card_reach_the_suggestions():
    lexicon = load_lexicon()
    words = lexicon.card("birds").edited(add=[lexicon.entry("pterodactyl")], remove=["penguin"])
    assert judge("", "penguins", words=words).verdict is Verdict.UNSURE
    assert "penguin" not in judge("", "pengwin", words=words).intended
    assert judge("", "terodactil", words=words).intended[0] == "pterodactyl"


def test_a_wrong_accent_is_a_slip_unless_forgiven():
    words = own_card("açaízeiro")
    ruling = judge("", "acaizeiro", words=words)
    assert (ruling.verdict, ruling.reason) == ("misspelled", "accent")
    assert judge("", "acaizeiro", words=words, forgive_accents=True).verdict is Verdict.ACCEPTED


def test_threads_that_share_a_fresh_lexicon_agree():
    lexicon = EnglishLexicon()

    def rule(card):
        return judge_word("rabit", lexicon=lexicon, words=lexicon.card(card), letters="r")

    some = ["animals", "mammals", "on-a-farm", "any-word"] * 4
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(rule, some)) == [judge(card, "rabit", "r") for card in some]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    card=st.sampled_from(sorted(cards())),
    typed=st.text(max_size=50) | st.text("aeioustrnlckbp'- ", min_size=2, max_size=8),
    letters=st.text("aeRST", max_size=3),
)
def test_whatever_is_typed_every_intended_word_would_be_accepted(card, typed, letters):
    ruling = judge(card, typed, letters)
    assert len(ruling.word) <= LONGEST_TRY
    if ruling.verdict is Verdict.ACCEPTED:
        assert not missing_letters(ruling.word, letters)
    if ruling.verdict is Verdict.MISSPELLED:
        assert 1 <= len(ruling.intended) <= 3
        for word in ruling.intended:
            assert judge(card, word, letters).verdict is Verdict.ACCEPTED
            assert not load_lexicon().is_blocked(word)
