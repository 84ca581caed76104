"""Each child's part in a round: joining it, being done, and keeping it with extra time."""

from msgspec.structs import replace

from games.catalog.word_bits.scoring import found_in
from games.catalog.word_bits.state import SOLO, Phase, State, Turn
from games.engine.facts import Fact, RoundKind, TookPart
from games.engine.players import children_here

WRAP_UP_MS = 2_500
# A child who arrives with less time than this, and gives no word, was not there for the round.
FAIR_CHANCE_MS = 10_000

Change = tuple[State, tuple[Fact, ...]]


def with_turn(state: State, seat: int, turn: Turn) -> State:
    return replace(state, turns={**state.turns, seat: turn})


def is_lingering(state: State, seat: int) -> bool:
    """The room has moved on, and this child still has the round."""
    turn = state.turns.get(seat)
    if turn is None or turn.closed:
        return False
    return state.round_numbered(turn.round).closed_ms is not None


def is_done(state: State, seat: int) -> bool:
    turn = state.turns[seat]
    return turn.passed or bool(found_in(state, seat, turn.round))


def in_this_round(state: State) -> list[int]:
    return [
        seat
        for seat in children_here(state.players)
        if seat in state.turns and state.turns[seat].round == state.round.number
    ]


def seat_in_round(state: State, seat: int, at_ms: int) -> State:
    player, turn = state.players[seat], state.turns.get(seat)
    if state.phase is not Phase.OPEN or not player.is_child_here or is_lingering(state, seat):
        return state
    if turn is not None and turn.round == state.round.number:
        return state
    since_ms = max(at_ms, state.round.opens_ms)
    # Alone, the round itself is longer. And the example is not worth missing a real card for.
    is_real = state.round.kind is not RoundKind.EXAMPLE
    keeps_round = player.has_extra_time and state.settings.mode != SOLO and is_real
    limit = player.time_limit(since_ms, state.settings.round_ms) if keeps_round else None
    return with_turn(state, seat, Turn(state.round.number, since_ms, limit))


def has_time_left(state: State, seat: int, at_ms: int) -> bool:
    limit = state.turns[seat].own_limit_ms
    if limit is None or limit <= at_ms:
        return False
    return state.players[seat].is_child_here and not is_done(state, seat)


def close_turn(state: State, seat: int, at_ms: int, *, cut_short: bool = False) -> Change:
    turn, player = state.turns[seat], state.players[seat]
    state = with_turn(state, seat, replace(turn, closed=True))
    from_the_start = turn.since_ms <= state.round_numbered(turn.round).opens_ms
    had_a_chance = from_the_start or at_ms - turn.since_ms >= FAIR_CHANCE_MS
    was_there = player.is_child_here and had_a_chance and not cut_short
    if not (was_there or turn.passed or turn.effort.tries):
        return state, ()
    used = player.accommodations() + (("hint",) if turn.hinted else ())
    played = {**state.played, seat: (*state.played.get(seat, ()), turn.round)}
    return replace(state, played=played), (TookPart(turn.round, seat, turn.passed, used),)


def wrap_up_if_done(state: State, seat: int, at_ms: int) -> State:
    """A lingering child who has finished reads the verdict, then joins the room."""
    turn = state.turns[seat]
    if turn.own_limit_ms is None or not (is_lingering(state, seat) and is_done(state, seat)):
        return state
    limit = min(turn.own_limit_ms, at_ms + WRAP_UP_MS)
    return with_turn(state, seat, replace(turn, own_limit_ms=limit))


def rejoin_the_room(state: State, at_ms: int) -> Change:
    """Close each kept round whose time is up or whose child has gone."""
    facts: tuple[Fact, ...] = ()
    for seat, turn in state.turns.items():
        if turn.own_limit_ms is None or not is_lingering(state, seat):
            continue
        if turn.own_limit_ms <= at_ms or not state.players[seat].is_child_here:
            state, took_part = close_turn(state, seat, at_ms)
            state, facts = seat_in_round(state, seat, at_ms), facts + took_part
    return state, facts
