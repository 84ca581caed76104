import pytest

from games.lexicon import Entry
from games.lexicon.foreign import judge_translation


def entry(word, translations):
    return Entry(word, word, word, level=1, translations=tuple(translations.split(", ")))


@pytest.mark.parametrize(
    ("word", "translations", "answers"),
    [
        ("perro", "dog, hound", ["dog", "The Dog!", "a dog", "dogs", "hound", "dogg"]),
        ("correr", "to run", ["run", "to run", "ran", "running", "runing", "he runs"]),
        ("ratón", "mouse", ["mice", "mowse"]),
        ("elefante", "elephant", ["elefant", "elifent", "elephnat"]),
        ("jirafa", "giraffe", ["jiraf", "girraf"]),
        ("gris", "gray", ["grey"]),
        ("camión", "truck", ["lorry", "lorries", "truk"]),
        ("helado", "ice cream", ["icecream", "ice-creams", "ice creem"]),
        ("levantarse", "get up", ["got up", "to get up"]),
        ("marte", "Mars", ["mars"]),
        ("piano", "piano", ["piano"]),
        ("otoño", "autumn", ["fall", "autum"]),
        ("cuchillo", "knife", ["nife", "knives"]),
        ("ballena", "whale", ["wale"]),
    ],
)
def test_any_recognisable_form_of_a_right_meaning_counts(word, translations, answers):
    assert [a for a in answers if not judge_translation(a, entry(word, translations))] == []


@pytest.mark.parametrize(
    ("word", "translations", "answers"),
    [
        ("caballo", "horse", ["house", "hose", "cow", "hous", "horse cow"]),
        ("gato", "cat", ["car", "bat", "", "the", "c", "123", "xzq", "cat" * 30]),
        ("ratón", "mouse", ["moose", "house"]),
        ("elefante", "elephant", ["elefante", "elegant"]),
        ("caer", "fall", ["autumn"]),
        ("pato", "duck", ["fuck"]),
        ("helado", "ice cream", ["ice", "cream"]),
    ],
)
def test_another_word_or_a_copy_of_the_foreign_one_does_not(word, translations, answers):
    assert [a for a in answers if judge_translation(a, entry(word, translations))] == []


def test_a_word_with_no_translations_has_no_right_answer():
    assert not judge_translation("dog", Entry("perro", "perro", "perro", level=1))
