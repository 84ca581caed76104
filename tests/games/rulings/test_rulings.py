from datetime import timedelta

import pytest
from django.urls import reverse

from games.models.rulings import Ruling
from games.play.moves import replayed
from games.rulings.queue import class_queue, count_waiting, session_queue
from games.wordlists import edits, library_of
from tests.classrooms.factories import client_of, new_classroom, new_substitute
from tests.games.playing import Sitting
from tests.games.rulings.ruling import appeal, click, queued, said, scores, strike, undo, wall


def next_game(sitting):
    return Sitting(sitting.classroom).start().deal("birds", "a")


def test_equal_words_are_grouped_and_one_click_gives_each_child_a_card(birds):
    table = said(birds, 0, "table")
    said(birds, 1, "Table")
    said(birds, 2, "chair")
    assert queued(birds) == [("table", ["Amara", "Ben"]), ("chair", ["Caleb"])]
    click(birds, table, "accept")
    assert scores(birds) == [1, 1, 0]
    assert queued(birds) == [("chair", ["Caleb"])]


def test_a_child_has_one_word_in_the_live_queue_and_the_next_follows_it(birds):
    table = said(birds, 0, "table")
    said(birds, 0, "chair")
    assert queued(birds) == [("table", ["Amara"])]
    click(birds, table, "decline")
    assert queued(birds) == [("chair", ["Amara"])]
    assert scores(birds) == [0, 0, 0]


def test_undo_takes_back_only_what_the_ruling_gave(birds):
    table = said(birds, 0, "table")
    said(birds, 1, "table")
    said(birds, 2, "parrot")
    ruling = click(birds, table, "accept")
    said(birds, 0, "eagle")
    undo(birds, ruling)
    assert scores(birds) == [1, 0, 1]
    assert queued(birds) == [("table", ["Amara", "Ben"])]
    assert [each.standing for each in table.rulings.order_by("pk")] == ["accepted", ""]
    assert replayed(birds.match) == birds.match.table


def test_a_second_click_or_a_second_undo_changes_nothing(birds):
    table = said(birds, 0, "table")
    ruling = click(birds, table, "accept")
    assert click(birds, table, "decline") == ruling
    undo(birds, ruling)
    undo(birds, ruling)
    assert Ruling.objects.count() == 2


def test_a_ruling_that_was_replaced_cannot_be_undone_until_the_later_one_is(birds):
    table = said(birds, 0, "table")
    accepted, struck = click(birds, table, "accept"), strike(birds, table)
    undo(birds, accepted)
    assert birds.last_try(0).ruling == "struck"
    undo(birds, struck)
    assert (birds.last_try(0).ruling, scores(birds)[0]) == ("accepted", 1)


def test_a_ruling_works_while_the_game_is_paused(birds):
    table = said(birds, 0, "table")
    birds.control("pause")
    click(birds, table, "accept")
    assert scores(birds)[0] == 1


def test_days_later_one_click_settles_a_word_across_the_classs_games(birds):
    table = said(birds, 0, "table")
    later = next_game(birds)
    said(later, 1, "table")
    said(later, 1, "chair")
    later.end()
    later.now += timedelta(days=3)
    assert count_waiting(birds.classroom) == class_queue(birds.classroom, birds.teacher).count == 2
    click(birds, table, "accept", scope="class")
    assert (birds.seat(0).score, later.seat(1).score) == (1, 1)
    assert count_waiting(birds.classroom) == 1


def test_just_this_once_is_asked_again_in_the_next_game(birds):
    click(birds, said(birds, 0, "table"), "accept")
    assert said(next_game(birds), 0, "table").verdict == "unsure"


def test_always_accept_holds_at_once_and_in_her_other_classes_but_not_for_a_colleague(birds):
    ruling = click(birds, said(birds, 0, "table"), "always-accept")
    assert said(birds, 1, "tables").verdict == "accepted"
    hers = Sitting(new_classroom(birds.teacher)).start().deal("birds", "a")
    assert said(hers, 0, "table").verdict == "accepted"
    assert said(hers.deal("fish", "a"), 1, "table").verdict == "unsure"
    assert said(Sitting().start().deal("birds", "a"), 0, "table").verdict == "unsure"
    undo(birds, ruling)
    assert said(birds, 2, "table").verdict == "unsure"


def test_always_decline_answers_for_her_from_then_on(birds):
    click(birds, said(birds, 0, "table"), "always-decline")
    later = next_game(birds)
    said(later, 0, "table")
    assert queued(later) == []
    assert "Not this time" in later.screen(0)


def test_a_word_that_has_scored_does_not_score_again_by_a_ruling(birds):
    first = said(birds, 0, "table")
    second = said(birds.deal("fish", "a"), 0, "tables")
    ruling = click(birds, first, "accept")
    click(birds, second, "accept")
    assert scores(birds)[0] == 1
    undo(birds, ruling)
    assert birds.standing(0).score == 1
    second.refresh_from_db()
    assert not second.is_repeat


def test_undoing_a_strike_does_not_score_a_word_twice(birds):
    ruling = strike(birds, said(birds, 0, "parrot"))
    assert scores(birds)[0] == 0
    again = said(birds.deal("animals", "a"), 0, "parrot")
    undo(birds, ruling)
    assert scores(birds)[0] == 1
    strike(birds, again)
    assert scores(birds)[0] == 1


@pytest.mark.parametrize(("action", "is_shown"), [("accept", True), ("accept-quietly", False)])
def test_she_chooses_whether_a_word_outside_the_clean_set_reaches_the_wall(birds, action, is_shown):
    attempt = said(birds, 0, "arbitrage")
    assert not attempt.is_showable
    click(birds, attempt, action)
    birds.control("next")
    birds.wait(1)
    assert scores(birds)[0] == 1
    assert ("arbitrage" in wall(birds)) is is_shown


def test_an_accepted_misspelling_scores_but_is_never_shown_dealt_or_taught(birds):
    slip = said(birds, 0, "parot")
    appeal(birds, 0, slip)
    assert queued(birds) == [("parot", ["Amara"])]
    click(birds, slip, "always-accept")
    assert said(birds, 1, "parot").verdict == "accepted"
    assert said(birds, 2, "parott").intended == "parrot"
    birds.control("next")
    birds.wait(1)
    assert scores(birds) == [1, 1, 0]
    assert "parot" not in wall(birds)
    words = library_of(birds.teacher).words("birds")
    assert "parot" not in [entry.word for entry in words.answers("a", level=5)]


def test_a_child_has_two_appeals_a_game_and_none_for_a_blocked_word_or_a_classmates(birds):
    appeal(birds, 1, said(birds, 1, "bastard"))
    slips = [said(birds, 0, word) for word in ("parot", "eagel", "flamingoe")]
    appeal(birds, 2, slips[0])
    assert queued(birds) == []
    for slip in (slips[0], *slips):
        appeal(birds, 0, slip)
    appealed = birds.seat(0).attempts.exclude(appealed_at=None)
    assert sorted(attempt.word for attempt in appealed) == ["eagel", "parot"]


def test_a_word_that_she_has_since_blocked_stays_off_the_wall(birds):
    table = said(birds, 0, "table")
    edits.block_words(birds.teacher, ["table"], now=birds.now)
    click(birds, table, "accept")
    assert not birds.last_try(0).is_showable


def test_a_blocked_word_cannot_be_accepted(birds):
    assert click(birds, said(birds, 0, "bastard"), "accept", scope="") is None


def test_a_substitute_rules_on_the_live_game_once_only(birds):
    substitute, table = new_substitute(birds.classroom), said(birds, 0, "table")
    page = client_of(substitute).get(reverse("games:live", args=[birds.session_id])).text
    assert "Accept" in page
    assert "Always accept" not in page
    click(birds, table, "accept", by=substitute)
    assert scores(birds)[0] == 1
    assert not birds.teacher.word_rules.exists()


def test_the_idle_queue_costs_one_query_and_another_to_name_the_last_ruling(
    birds, django_assert_num_queries
):
    click(birds, said(birds, 0, "table"), "accept")
    session = birds.session
    with django_assert_num_queries(2):
        queue = session_queue(session, birds.teacher)
    assert (queue.count, queue.last.word, queue.last.children) == (0, "table", ["Amara"])
