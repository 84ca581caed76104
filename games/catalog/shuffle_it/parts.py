"""Each child's part in a round: coming into it, and keeping a hand with extra time."""

from msgspec.structs import replace

from games.catalog.shuffle_it import sides
from games.catalog.shuffle_it.state import Change, Face, Part, Phase, State, Turn
from games.engine.facts import Fact, RoundKind, TookPart

WRAP_UP_MS = 2_500
EXAMPLE_MS = 45_000
# A child who arrives with less time than this, and gives no word, was not there for the turn.
FAIR_CHANCE_MS = 10_000


def turn_length_ms(state: State) -> int:
    length_ms = state.settings.turn_ms
    return min(length_ms, EXAMPLE_MS) if state.round.kind is RoundKind.EXAMPLE else length_ms


def bring_in(state: State, seat: int, at_ms: int) -> State:
    """Give a child who is ready a part in the open round, and the side a hand and a leader."""
    if state.phase not in (Phase.OPEN, Phase.SHOW):
        return state
    number = state.round.number
    if sides.is_ready(state, seat):
        if seat not in state.parts or state.parts[seat].round != number:
            state = state.with_part(seat, Part(number))
        if state.turn_of(seat, number) is None:
            state = _deal_in(state, state.sides[seat])
    turn = state.turn_of(seat, number)
    if turn is None or turn.face is not Face.UP:
        return state
    if sides.is_ready(state, seat) and state.parts[seat].since_ms is None:
        state = _start_own_clock(state, seat, max(at_ms, state.opens_ms))
    if turn.leader is not None and (turn.play or sides.is_ready(state, turn.leader)):
        return state
    return state.with_turn(replace(turn, leader=sides.next_leader(state, turn.side)))


def _deal_in(state: State, side: int) -> State:
    dealt, size = state.round, state.settings.hand_size
    if hand := dealt.shared_hand:
        return state.with_turn(Turn(dealt.number, side, hand, hand, Face.UP))
    if len(dealt.stock) < size:
        return state
    hand, state = dealt.stock[:size], state.with_round(replace(dealt, stock=dealt.stock[size:]))
    return state.with_turn(Turn(dealt.number, side, hand, hand, Face.DOWN))


def _start_own_clock(state: State, seat: int, since_ms: int) -> State:
    player, limit_ms = state.players[seat], None
    is_real = state.round.kind is not RoundKind.EXAMPLE
    if player.has_extra_time and is_real and not sides.is_alone(state):
        limit_ms = player.time_limit(since_ms, turn_length_ms(state))
    part = replace(state.parts[seat], since_ms=since_ms, own_limit_ms=limit_ms)
    return state.with_part(seat, part)


def share_the_clock(state: State, at_ms: int) -> State:
    """A child who had the table's clock to herself is joined. Her extra time becomes her own."""
    if state.phase is not Phase.OPEN:
        return state
    for seat, part in state.parts.items():
        if part.since_ms is not None and state.sides[seat] == state.active:
            state = _start_own_clock(state, seat, part.since_ms)
    return replace(state, until_ms=min(state.until_ms, at_ms + turn_length_ms(state)))


def end_turn(state: State, turn: Turn, at_ms: int, *, cut_short: bool) -> State:
    attended = turn.attended
    for seat in sides.ready_members(state, turn.side):
        part = state.parts[seat]
        if not turn.is_done and not cut_short and (part.own_limit_ms or 0) > at_ms:
            state = state.with_part(seat, replace(part, kept=True))
            continue
        since_ms = part.since_ms or 0
        had_time = since_ms <= state.opens_ms or at_ms - since_ms >= FAIR_CHANCE_MS
        was_there = had_time and not cut_short
        attended = attended or was_there
        # A leader's play or pass ends the turn, which says nothing of what this child knew.
        had_a_chance = was_there and not turn.is_done
        state = state.with_part(seat, replace(part, had_a_chance=had_a_chance, own_limit_ms=None))
    ended_ms = min(at_ms, state.ends_ms)
    return state.with_turn(replace(turn, face=Face.ENDED, attended=attended, ended_ms=ended_ms))


def took_part(state: State, seat: int) -> tuple[Fact, ...]:
    part = state.parts[seat]
    if not (part.had_a_chance or part.passed or part.effort.tries):
        return ()
    used = state.players[seat].accommodations() + (("hint",) if part.hinted else ())
    turn = state.turn_of(seat, part.round)
    gave_no_word = part.passed and not (turn and turn.play)
    return (TookPart(part.round, seat, gave_no_word, used),)


def wrap_up_kept_hands(state: State, at_ms: int) -> State:
    """A child who has finished a kept hand reads the verdict, then joins the table."""
    for seat, part in state.parts.items():
        turn = state.turn_of(seat, part.round) if part.kept else None
        if turn and turn.is_done and (part.own_limit_ms or 0) > at_ms + WRAP_UP_MS:
            state = state.with_part(seat, replace(part, own_limit_ms=at_ms + WRAP_UP_MS))
    return state


def release_kept_hands(state: State, at_ms: int, *, cut_short: bool = False) -> Change:
    """End each kept hand whose time is up or whose child has gone."""
    facts: tuple[Fact, ...] = ()
    for seat, part in state.parts.items():
        turn = state.turn_of(seat, part.round) if part.kept else None
        is_here = state.players[seat].is_child_here
        if turn is None or (is_here and not cut_short and (part.own_limit_ms or 0) > at_ms):
            continue
        was_there = is_here and not cut_short
        released = replace(part, kept=False, own_limit_ms=None, had_a_chance=was_there)
        state = state.with_part(seat, released)
        state = state.with_turn(replace(turn, attended=turn.attended or was_there))
        if state.round_numbered(part.round).is_closed:
            facts += took_part(state, seat)
        if not cut_short:
            state = bring_in(state, seat, at_ms)
    return state, facts
