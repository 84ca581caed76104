"""Whole games of random moves, straight on the rules."""

import random
from collections import Counter
from dataclasses import fields
from types import SimpleNamespace

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from games.catalog.game import Dealer
from games.catalog.library import Library
from games.catalog.shuffle_it import answers, cards
from games.catalog.shuffle_it.game import GAME
from games.catalog.shuffle_it.state import Discard, PlaySuggestion, Settings
from games.engine import moves
from games.engine.facts import RoundClosed, RoundOpened, TookPart
from games.engine.players import Player, Presence
from games.engine.table import (
    apply_move,
    move_from_json,
    open_table,
    replay,
    table_from_json,
    to_json,
    wall_deadline,
)
from games.engine.verdicts import Points, Verdict

RULES = GAME.rules
KINDS = (
    *["try"] * 6,
    *["wait"] * 3,
    *["deadline"] * 3,
    *["away", "here", "here", "remove", "join", "pass", "discard", "suggestion", "suggestion"],
    *["hint", "rule", "rule", "add-time", "next", "pause"],
)
MOST_SEATS = 7
MOST_MOVES_TO_FINISH = 400


class Simulation:
    def __init__(self, chosen, factors, seed):
        self.rng, self.now, self.moves, self.tries, self.facts = random.Random(seed), 0, [], [], []
        self.dealer = Dealer(Library(), self.rng, lambda _: SimpleNamespace(lemma=""), list)
        players = [Player(seat, time_factor=f) for seat, f in enumerate(factors, start=1)]
        if chosen.mode == "solo":
            players = players[:1]
        if len(players) == 1 and GAME.seating(chosen).computer_for_one:
            players.append(Player(2, computer=True))
        self.first = self.table = open_table(RULES, RULES.start(chosen, players), 0)
        self.turned_up = set()

    @property
    def state(self):
        return self.table.state

    def make(self, move):
        seats = list(self.state.players)
        before = {seat: RULES.view(self.state, seat) for seat in seats}
        step = apply_move(RULES, self.table, move)
        if step.refusal:
            return step.refusal
        self.table = step.state
        self.moves.append(move)
        self.facts += step.facts
        if step.only_seats is not None:
            for seat in set(seats) - set(step.only_seats):
                assert RULES.view(self.state, seat) == before[seat]
        self.check_cards()
        self.check_scores()
        self.check_hidden_cards()
        return ""

    def pass_time(self, until):
        while (due := wall_deadline(RULES, self.table)) is not None and due <= until:
            self.now = max(self.now, due)
            move = GAME.due_move(self.state, self.table.clock.table_time(self.now), self.dealer)
            assert self.make(replace(move, at_ms=self.now)) == "", "the table is stuck"
        self.now = max(self.now, until)

    def do(self, kind, pick):
        children = [seat for seat, player in self.state.players.items() if not player.computer]
        seat = children[pick % len(children)]
        if kind == "wait":
            self.now += pick * 150
        elif kind == "deadline":
            self.now = max(self.now, wall_deadline(RULES, self.table) or 0)
        elif move := self.own_move(kind, seat, pick) or self.room_move(kind, seat, pick):
            self.make(move)
        self.pass_time(self.now)

    def own_move(self, kind, seat, pick):
        view, at = RULES.view(self.state, seat), {"at_ms": self.now}
        if kind == "try":
            verdict = self.rng.choice([Verdict.ACCEPTED] * 5 + list(Verdict))
            scores = verdict in (Verdict.ACCEPTED, Verdict.UNSURE)
            points = Points(pick % 9 + 1, 0) if scores else None
            attempt = len(self.moves) + 1
            move = moves.Try(seat, view.round, attempt, verdict, showable=True, points=points, **at)
            if not self.make(move):
                self.tries.append(move)
        elif kind == "discard":
            return Discard(seat, view.round, view.hand[: pick % 14], **at)
        elif kind == "suggestion" and view.suggestions:
            return PlaySuggestion(seat, view.round, view.suggestions[0].attempt, **at)
        return {"pass": moves.Pass(seat, view.round, **at), "hint": moves.Hint(seat, **at)}.get(
            kind
        )

    def room_move(self, kind, seat, pick):
        at, players = {"at_ms": self.now}, self.state.players
        if kind == "rule" and self.tries:
            ruled, counts = self.tries[pick % len(self.tries)], self.rng.choice([True, False, None])
            return moves.Ruled(
                ruled.seat, ruled.round, ruled.attempt, counts, True, Points(9, 10), **at
            )
        if kind == "join" and self.state.settings.mode != "solo" and len(players) < MOST_SEATS:
            return moves.Join(Player(len(players) + 1, time_factor=pick % 3 * 100), **at)
        return {
            "away": moves.Attend(seat, Presence.AWAY, **at),
            "remove": moves.Attend(seat, Presence.REMOVED, **at),
            "here": moves.Join(replace(players[seat], presence=Presence.HERE), **at),
            "add-time": moves.AddTime(30_000, **at),
            "next": moves.Next(**at),
            "pause": (moves.Resume if self.table.clock.is_paused else moves.Pause)(**at),
        }.get(kind)

    def finish(self):
        """Everyone comes back, and only a child with no timer does anything more."""
        self.make(moves.Resume(at_ms=self.now))
        for player in list(self.state.players.values()):
            if not player.computer:
                self.make(moves.Join(replace(player, presence=Presence.HERE), at_ms=self.now))
        for _ in range(MOST_MOVES_TO_FINISH):
            if RULES.is_finished(self.state):
                return
            for seat, player in self.state.players.items():
                if player.time_factor == 0:
                    self.make(moves.Pass(seat, RULES.view(self.state, seat).round, at_ms=self.now))
            self.pass_time(wall_deadline(RULES, self.table) or self.now)
        raise AssertionError("The game did not end.")

    def check_cards(self):
        deck = Counter(cards.deck())
        for dealt in self.state.rounds[-2:]:
            turns = self.state.turns[dealt.number].values()
            assert all(len(turn.hand) == self.state.settings.hand_size for turn in turns)
            if dealt.shared_hand:
                for turn in turns:
                    left = dealt.stock[len(turn.discards) :]
                    assert Counter(turn.hand + turn.discards + left) == deck
            else:
                held = "".join(turn.hand + turn.discards for turn in turns)
                assert Counter(held + dealt.stock) == deck

    def check_scores(self):
        for seat, standing in RULES.summary(self.state).standings.items():
            lines = RULES.view(self.state, seat).scorecard
            totals = [line.laid.points.total if line.laid else 0 for line in lines]
            assert standing.score == sum(totals) == sum(standing.by_round.values())
            assert standing.score == (lines[-1].game_score if lines else 0)

    def check_hidden_cards(self):
        for turns in self.state.turns.values():
            self.turned_up |= {turn.hand for turn in turns.values() if turn.face != "down"}
        self.turned_up |= {dealt.shared_hand for dealt in self.state.rounds}
        if not self.state.rounds:
            return
        dealt = self.state.round
        hands = {turn.hand for turn in self.state.turns[dealt.number].values()}
        for seat in (None, *self.state.players):
            view, own = (
                RULES.view(self.state, seat),
                seat and self.state.turn_of(seat, dealt.number),
            )
            drawn = len(own.discards) if own and dealt.shared_hand else 0
            hidden = hands | {dealt.stock[drawn : drawn + 7]}
            assert view.hand in self.turned_up | {""}
            shown = repr([getattr(view, each.name) for each in fields(view)])
            assert not any(secret in shown for secret in hidden - self.turned_up)
            assert view.can_answer == (seat is not None and bool(answers.in_hand(self.state, seat)))


game_settings = st.builds(
    Settings,
    mode=st.sampled_from(["together", "turns", "turns", "solo"]),
    level=st.just(2),
    rounds=st.integers(1, 3),
    turn_ms=st.just(20_000),
    hand_size=st.sampled_from([7, 13]),
    values=st.just(cards.letter_values()),
    team_size=st.integers(1, 3),
    day_words=st.just(("storm",)),
    deals_day_word=st.just(False),
    computer=st.booleans(),
    example=st.booleans(),
)


@settings(max_examples=120, deadline=None)
@given(
    game_settings,
    st.lists(st.sampled_from([100, 100, 100, 200, 0]), min_size=1, max_size=4),
    st.lists(st.tuples(st.sampled_from(KINDS), st.integers(0, 99)), min_size=20, max_size=70),
    st.integers(0, 1000),
)
def test_whole_games_keep_their_cards_scores_and_secrets_and_end(chosen, factors, script, seed):
    game = Simulation(replace(chosen, twist=chosen.hand_size > 7), factors, seed)
    game.pass_time(0)
    for kind, pick in script:
        game.do(kind, pick)
    game.finish()

    numbers = list(range(int(not chosen.example), chosen.rounds + 1))
    for fact in (RoundOpened, RoundClosed):
        assert [each.number for each in game.facts if isinstance(each, fact)] == numbers
    present = [(each.seat, each.round) for each in game.facts if isinstance(each, TookPart)]
    assert len(present) == len(set(present))
    stored = (move_from_json(RULES, to_json(move)) for move in game.moves)
    assert replay(RULES, table_from_json(RULES, to_json(game.first)), stored) == game.table
    assert table_from_json(RULES, to_json(game.table)) == game.table
