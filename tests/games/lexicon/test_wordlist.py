from hypothesis import given, settings
from hypothesis import strategies as st

from games.lexicon import Entry, WordList, load_lexicon, missing_letters


@settings(derandomize=True, deadline=None)
@given(
    levels=st.dictionaries(st.text("abcé-", min_size=1, max_size=6), st.integers(1, 5)),
    letters=st.text("abcE", max_size=4),
    level=st.integers(1, 5),
)
def test_the_index_finds_what_a_plain_search_does(levels, letters, level):
    words = WordList(Entry(word, word, word, at) for word, at in levels.items())
    expected = [w for w, at in levels.items() if at <= level and not missing_letters(w, letters)]
    assert [entry.word for entry in words.answers(letters, level=level)] == expected


def test_a_teachers_changes_take_inflections_with_them_and_leave_the_card_alone():
    lexicon = load_lexicon()
    birds = lexicon.card("birds")
    edited = birds.edited(add=[lexicon.entry("dragon")], remove=["Goose"])
    assert edited.get("dragons").lemma == "dragon"
    assert (edited.get("goose"), edited.get("geese")) == (None, None)
    answers = {entry.word for entry in edited.answers("go", level=5)}
    assert answers & {"dragon", "goose", "flamingo"} == {"dragon", "flamingo"}
    assert (birds.get("geese").lemma, birds.get("dragon")) == ("goose", None)


def test_a_word_can_be_removed_from_an_open_class_and_added_back():
    lexicon = load_lexicon()
    without = lexicon.card("action-words").edited(remove=["defenestrate"])
    assert lexicon.card("action-words").get("defenestrates")
    assert without.get("defenestrates") is None
    assert without.edited(add=[lexicon.entry("defenestrate")]).get("defenestrates")


def test_removing_one_spelling_removes_the_other():
    assert load_lexicon().card("colors").edited(remove=["grey"]).get("gray") is None
