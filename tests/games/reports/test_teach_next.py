from datetime import date

import pytest

from games.lexicon.patterns import families
from games.reports.family import IN_PLAIN_WORDS
from games.reports.teach_next import Mark, Miss, needs_teaching
from tests.games.reports.classwork import DOUBLING, UNDOUBLED, Room, check_up, days_ago, word_bits


def marks(story, source="dictated"):
    """A dot is a word spelled right, and a letter stands for a word that was missed."""
    return [Mark(date(2026, 9, 1), source, step == ".", step, "") for step in story]


@pytest.mark.parametrize(
    ("story", "expected"),
    [
        ("a..b.", True),
        ("a.a.a", False),  # one word, however often
        ("a...b...", False),  # three times in four
        ("abcd.....", False),  # she has learned it
        ("abcd....", True),
    ],
)
def test_a_pattern_needs_teaching_after_two_missed_words_and_under_three_in_four(story, expected):
    assert needs_teaching(marks(story)) is expected


def test_easy_words_of_her_own_choosing_do_not_hide_what_check_ups_show():
    assert needs_teaching(marks("." * 20, "chosen") + marks("a.b.c"))


@pytest.mark.parametrize(
    ("typed", "word", "pattern", "parts"),
    [
        ("hoping", "hopping", "doubling", ("ho", "p", "ing")),
        ("nife", "knife", None, ("", "n", "ife")),
    ],
)
def test_a_miss_is_marked_where_the_pattern_belongs(typed, word, pattern, parts):
    miss = Miss.of(typed, word, pattern)

    assert (miss.before, miss.at, miss.after) == parts


def test_every_family_has_plain_words_for_a_parent():
    assert list(IN_PLAIN_WORDS) == list(families())


@pytest.mark.django_db
def test_the_largest_group_comes_first():
    room = Room()
    words, typed = ["train", "paint", "snail"], ["trayn", "paynt", "snayl"]
    check_up(room.classroom, words, {0: words, 1: typed, 2: typed})

    groups = [(each.pattern.id, [n.name for n in each.needs]) for each in room.report().lessons]
    assert groups == [("ai", ["Ben", "Caleb"]), ("doubling", ["Amara"])]


@pytest.mark.django_db
def test_among_equal_groups_two_slips_come_after_a_habit():
    room = Room()
    check_up(room.classroom, ["train", "paint"], {0: ["trayn", "paynt"]})

    assert [each.pattern.id for each in room.report().lessons] == ["doubling", "ai"]


@pytest.mark.django_db
def test_old_misses_are_in_the_figures_but_call_for_no_lesson_now():
    room = Room()
    check_up(room.classroom, DOUBLING, {2: UNDOUBLED}, now=days_ago(70))

    year = room.report(source="dictated", **{"from": days_ago(300).date()})
    assert str(year.children[2].whole_words) == "2 of 6"
    assert [need.name for need in year.lessons[0].needs] == ["Amara"]
    then = room.report(to=days_ago(60).date())
    assert [need.name for need in then.lessons[0].needs] == ["Caleb"]


@pytest.mark.django_db
def test_one_check_up_already_shows_what_the_class_as_a_whole_misses():
    room = Room([f"Child {letter}" for letter in "ABCDEF"])
    typed = {child: ["nite" if child < 3 else "night"] for child in range(6)}
    check_up(room.classroom, ["night"], typed)

    page = room.get("class", **{"from": days_ago(1).date()})
    assert page.context["report"].lessons == []
    assert "Vowel teams: igh" in page.text
    assert "missed by 3 children" in page.text


@pytest.mark.django_db
def test_the_grid_opens_where_the_misses_are_and_flags_no_figure_without_one():
    room = Room()
    word_bits(room.classroom, [("action-words", "", {0: "running"})])

    def flags(report):
        return [name for cell in report.children[0].cells for name in cell.worth_teaching]

    assert room.report().scope.source == "dictated"
    assert set(flags(room.report())) == {"Doubling before an ending"}
    assert flags(room.report(source="chosen")) == []
