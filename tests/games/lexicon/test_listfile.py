import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.lexicon.listfile import ListedWord, parse_list


def test_a_list_gives_words_with_their_sections_and_its_directives():
    found = parse_list(
        "# note\n@exact\n@include birds, fish\n@open verb\n"
        "[1 noun verb]\nmom/mum: a mother, at home\r\n[5 noun]\nMars, whip-poor-will,\n"
    )
    assert found.words == [
        ListedWord(("mom", "mum"), 1, frozenset({"noun", "verb"}), "a mother, at home", 6),
        ListedWord(("Mars",), 5, frozenset({"noun"}), "", 8),
        ListedWord(("whip-poor-will",), 5, frozenset({"noun"}), "", 8),
    ]
    assert (found.exact, found.includes, found.open_classes) == (True, ["birds", "fish"], ["verb"])
    assert found.problems == []


@pytest.mark.parametrize(
    "line",
    ["polar bear", "don't", "r2d2", "[6 noun]", "[1 thing]", "@open nouns", "@x", "a//b", "a:"],
)
def test_a_bad_line_is_named_and_the_rest_is_kept(line):
    found = parse_list(f"[1 noun]\ncat\n{line}", name="pets.txt")
    assert [problem.split(" ")[0] for problem in found.problems] == ["pets.txt:3:"]
    assert found.words[0].spellings == ("cat",)


@settings(derandomize=True, deadline=None)
@given(st.text("ab1 ,:/[]@#-\n") | st.text())
def test_any_text_gives_only_single_words(text):
    for word in parse_list(f"[1 noun]\n{text}").words:
        assert all(spelling and spelling.split() == [spelling] for spelling in word.spellings)
