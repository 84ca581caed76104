"""Scores and winners, counted from the words played, and what a ruling does to them."""

from msgspec.structs import replace

from games.catalog.shuffle_it import cards, sides
from games.catalog.shuffle_it.answers import with_find
from games.catalog.shuffle_it.state import Find, Play, State, Turn
from games.engine.moves import Ruled
from games.engine.verdicts import Points

EXAMPLE_ROUND = 0


def scored_turns(state: State, side: int) -> list[Turn]:
    """The turns that have a line on the side's scorecard. Any other round is blank."""
    turns = (each.get(side) for number, each in state.turns.items() if number != EXAMPLE_ROUND)
    return [turn for turn in turns if turn and (turn.attended or turn.plays)]


def by_round(state: State, side: int) -> dict[int, int]:
    plays = {turn.round: turn.play for turn in scored_turns(state, side)}
    return {number: play.worth.total if play else 0 for number, play in plays.items()}


def winners(state: State) -> tuple[int, ...]:
    """Rulebook 10. A tie is a shared win, and nobody wins with nothing."""
    totals = {side: sum(by_round(state, side).values()) for side in sides.sides_in_play(state)}
    best = max(totals.values(), default=0)
    leading = (side for side, total in totals.items() if total == best > 0)
    return tuple(seat for side in leading for seat in sides.members(state, side))


def words_together(state: State) -> int:
    finds = (find for own in state.finds.values() for find in own)
    return sum(not find.struck and find.round != EXAMPLE_ROUND for find in finds)


def worth_in_full(state: State, seat: int, number: int, word: str) -> Points | None:
    """What a try is worth taken whole, from the side's hand before or after its discard."""
    turn = state.turn_of(seat, number)
    if turn is None:
        return None
    values, day_word = state.settings.values, state.round_numbered(number).day_word
    hand = next((each for each in (turn.hand, turn.dealt) if cards.can_make(word, each)), None)
    if hand is None:  # a letter from outside the hand scores as a blank does
        hand = turn.hand + cards.BLANK * len(word)
    return cards.points_for(word, hand, values, day_word)


def after_ruling(state: State, move: Ruled) -> State:
    """A ruling touches one try, so undoing it takes back only what it gave."""
    finds = tuple(
        replace(find, struck=move.counts is False) if find.attempt == move.attempt else find
        for find in state.finds.get(move.seat, ())
        if not (find.by_ruling and find.attempt == move.attempt)
    )
    state = replace(state, finds={**state.finds, move.seat: finds})
    if move.counts and all(find.attempt != move.attempt for find in finds):
        given = Find(move.round, state.sides[move.seat], move.attempt, by_ruling=True)
        state = with_find(state, move.seat, given)
    turn = state.turn_of(move.seat, move.round)
    if turn is None:
        return state
    was_played = any(play.attempt == move.attempt for play in turn.plays)
    plays = _ruled(turn.plays, move, may_add=was_played or move.attempt in turn.refused)
    suggestions = _ruled(turn.suggestions, move, may_add=move.attempt in turn.unsent)
    return state.with_turn(replace(turn, plays=plays, suggestions=suggestions))


def _ruled(plays: tuple[Play, ...], move: Ruled, *, may_add: bool) -> tuple[Play, ...]:
    points = move.points if move.counts else None
    after = tuple(
        replace(play, struck=move.counts is False, ruled_points=points)
        if play.attempt == move.attempt
        else play
        for play in plays
        if not (play.by_ruling and play.attempt == move.attempt)
    )
    if points and may_add and all(play.attempt != move.attempt for play in after):
        return (*after, Play(move.seat, move.attempt, points, by_ruling=True))
    return after
