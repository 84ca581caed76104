import pytest

from games.lexicon import load_lexicon

DISGUISED = [
    *("shit", "SHITS", "shitting", "fuckin", "bitches", "you shit", "shit-face", "fuckface"),
    *("f u c k", "f.u.c.k", "f-u-c-k", "fu ck", "sh it", "a s s", "you a s s", "blow job"),
    *("sh1t", "$hit", "b!tch", "a55", "f*ck", "f**k", "shit123", "shiiiit", "fück", "ｆｕｃｋ"),
    *("sh\u200bit", "shit💩", "(shit)", "ѕhіt"),
]
INNOCENT = [
    *("class", "assassin", "Scunthorpe", "cockatoo", "titmouse", "therapist", "shiitake", "as"),
    *("grass", "title", "spices", "raccoon", "Essex", "cucumber", "analysis", "snigger", "Niger"),
    *("she'll", "who're", "pen is", "go ok", "cock-a-doodle-doo", "rapping", "gay", "assess"),
    *("", "455", "***", "a", "shitake", "it is a", "hello"),
]


@pytest.mark.parametrize("text", DISGUISED)
def test_a_rude_word_is_blocked_through_simple_disguises(text):
    assert load_lexicon().is_blocked(text)


@pytest.mark.parametrize("text", INNOCENT)
def test_a_rude_word_inside_an_innocent_one_blocks_nothing(text):
    assert not load_lexicon().is_blocked(text)


def test_no_word_that_the_product_offers_is_blocked():
    lexicon = load_lexicon()
    offered = [*lexicon.words(), *(entry.word for entry in lexicon.clean_words())]
    assert [word for word in offered if lexicon.is_blocked(word)] == []
