"""Apply a move to a table, store it and wake the screens, all in one transaction."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from games.engine.facts import Fact, RoundClosed, RoundOpened, TookPart
from games.engine.moves import Move
from games.engine.rules import Step
from games.engine.table import (
    Table,
    apply_move,
    move_from_json,
    replay,
    table_from_json,
    to_json,
    wall_deadline,
)
from games.models import Event, GameSession, Match, Participation, Round, Seat
from games.models.prepared import Prepared, insert, update
from games.models.times import from_ms
from games.play.waking import wake

MOVING_FIELDS = ("version", "state", "deadline_ms", "is_finished", "moved_at")


@Prepared
def _held(match_id: int) -> QuerySet[Match, Any]:
    return Match.objects.select_for_update(no_key=True).filter(pk=match_id).values_list("version")


@Prepared
def _latest(match_id: int, version: int) -> QuerySet[Match, Any]:
    return Match.objects.filter(pk=match_id).exclude(version=version).values_list(*MOVING_FIELDS)


def refresh(match: Match) -> bool:
    """Bring `match` up to date. Returns whether anyone had moved meanwhile."""
    for row in _latest(match.pk, match.version):
        vars(match).update(zip(MOVING_FIELDS, row, strict=True))
        vars(match).pop("table", None)
        return True
    return False


@contextmanager
def locked(match: Match) -> Iterator[bool]:
    """Hold the table and bring `match` up to date. Yields whether anyone had moved meanwhile."""
    with transaction.atomic():
        if not (held := _held(match.pk)):
            raise Match.DoesNotExist
        yield held[0][0] != match.version and refresh(match)


def make_move(match: Match, move: Move) -> str:
    """Returns the refusal, which is empty when the move was made."""
    with locked(match):
        return store(match, move, try_move(match, move))


def try_move(match: Match, move: Move) -> Step[Table[Any]]:
    return apply_move(match.session.game.rules, match.table, move)


def store(match: Match, move: Move, step: Step[Table[Any]]) -> str:
    """Call while the table is `locked`."""
    if step.refusal:
        return step.refusal
    rules, before = match.session.game.rules, match.table
    match.table = step.state
    match.state = to_json(step.state)
    match.version += 1
    match.deadline_ms = wall_deadline(rules, step.state)
    match.is_finished = rules.is_finished(step.state.state)
    match.moved_at = from_ms(move.at_ms)
    update(match, MOVING_FIELDS)
    insert(Event(match_id=match.pk, version=match.version, body=to_json(move)))
    if step.facts:
        _record(match, step.facts)
    if match.is_finished:
        _record_scores(match)
    wake(match, before, move, step)
    return ""


def replayed(match: Match) -> Table[Any]:
    """The table as its events alone make it."""
    rules = match.session.game.rules
    start, *moves = match.events.order_by("version").values_list("body", flat=True)
    return replay(rules, table_from_json(rules, start), (move_from_json(rules, m) for m in moves))


def _record(match: Match, facts: Sequence[Fact]) -> None:
    for fact in facts:
        if isinstance(fact, RoundOpened):
            Round.objects.create(
                match=match,
                number=fact.number,
                kind=fact.kind,
                card=fact.card,
                letters=fact.letters,
                language=fact.language,
                part_of_speech=fact.part_of_speech,
                opened_at=match.moved_at,
            )
        elif isinstance(fact, RoundClosed):
            closed = match.rounds.filter(number=fact.number)
            closed.update(closed_at=match.moved_at, outcomes_due=True)
    present = [fact for fact in facts if isinstance(fact, TookPart)]
    if present:
        _record_presence(match, present)


def _record_presence(match: Match, present: list[TookPart]) -> None:
    rounds = match.rounds.filter(number__in={fact.round for fact in present})
    round_ids = dict(rounds.values_list("number", "pk"))
    seat_ids = dict(match.seats.values_list("number", "pk"))
    # Homework has no clock for anyone, which is no accommodation.
    everyones = () if match.session.purpose == GameSession.Purpose.CLASS else ("extra_time",)
    Participation.objects.bulk_create(
        (
            Participation(
                round_id=round_ids[fact.round],
                seat_id=seat_ids[fact.seat],
                passed=fact.passed,
                accommodations=",".join(
                    code for code in fact.accommodations if code not in everyones
                ),
            )
            for fact in present
        ),
        ignore_conflicts=True,
    )
    rounds.filter(closed_at__isnull=False).update(outcomes_due=True)


def _record_scores(match: Match) -> None:
    standings = match.summary().standings
    seats = [seat for seat in match.seats.all() if seat.number in standings]
    for seat in seats:
        standing = standings[seat.number]
        seat.score = standing.score if standing.by_round else None
    Seat.objects.bulk_update(seats, ["score"])
