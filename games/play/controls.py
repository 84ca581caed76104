"""What the teacher's buttons do to every table at once."""

from collections.abc import Callable
from datetime import datetime

from games.engine import moves
from games.models import GameSession, Seat
from games.models.times import to_ms
from games.play.dealing import catch_up
from games.play.lifecycle import changing, end_if_finished
from games.play.moves import make_move

EXTRA_TIME_MS = 30_000
CONTROLS: dict[str, Callable[[int], moves.Move]] = {
    "pause": lambda at_ms: moves.Pause(at_ms=at_ms),
    "resume": lambda at_ms: moves.Resume(at_ms=at_ms),
    "add-time": lambda at_ms: moves.AddTime(EXTRA_TIME_MS, at_ms=at_ms),
    "next": lambda at_ms: moves.Next(at_ms=at_ms),
}


def control(session: GameSession, name: str, now: datetime) -> None:
    tables = list(session.matches.filter(is_finished=False))
    for match in tables:
        if name == "next":
            make_move(match, moves.Resume(at_ms=to_ms(now)))
        else:
            catch_up(match, now)
        make_move(match, CONTROLS[name](to_ms(now)))
        catch_up(match, now)
    end_if_finished(session, now)


def send_hint(seat: Seat, now: datetime) -> None:
    if seat.match is not None:
        make_move(seat.match, moves.Hint(seat.number, at_ms=to_ms(now)))


def set_switch(session: GameSession, name: str, *, on: bool) -> None:
    with changing(session):
        setattr(session, name, on)
