"""What one child's screen shows now."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from django.db.models import Q
from django.utils.functional import SimpleLazyObject

from classrooms.models import Student
from classrooms.names import display_names
from games.catalog.game import Played, Stage
from games.engine.rules import View
from games.engine.table import Clock
from games.live import channels
from games.live.watch import Watch, sign_watch
from games.models import Attempt, GameSession, Match, Seat
from games.models.times import to_ms
from games.play.results import own_results
from games.wordlists import library_for


@dataclass(frozen=True, slots=True)
class Timing:
    """In the server's time. A device's own clock is never used."""

    opens_ms: int | None = None
    closes_ms: int | None = None
    wait_until_ms: int | None = None
    paused_ms: int | None = None


def timing_of(view: View, clock: Clock) -> Timing:
    times = (view.opens_ms, view.closes_ms, view.wait_until_ms or None)
    opens, closes, wait = (None if time is None else time + clock.zero_ms for time in times)
    return Timing(opens, closes, wait, clock.paused_at_ms)


def player_screen(seat: Seat, now: datetime) -> dict[str, Any]:
    session, match = seat.session, seat.match
    versions = {channels.session(session.pk): session.version}
    context: dict[str, Any] = {"session": session, "seat": seat, "student": seat.student}
    if seat.is_removed:
        context["layout"] = "removed"
    elif match is None:
        context["layout"] = "lobby" if session.ended_at is None else "closed"
    else:
        versions[channels.table(match.pk)] = match.version
        versions[channels.seat(match.pk, seat.number)] = match.version
        context |= table_screen(match, seat)
        context["layout"] = "results" if context["view"].over else "game"
        if context["view"].over:
            context["results"] = own_results(seat, match, context["names"])
    deadline_ms = match.deadline_ms if match and not seat.is_removed else None
    watch = Watch(versions, to_ms(now), deadline_ms, seat.pk)
    return context | {"watch": sign_watch(watch)}


def table_screen(match: Match, seat: Seat | None) -> dict[str, Any]:
    """A table as one seat sees it, or with no seat as the room may."""
    session, table = match.session, match.table
    view = session.game.rules.view(table.state, seat.number if seat else None)
    mine, shown = _tries(match, seat, view.attempts)
    return {
        "view": view,
        "timing": timing_of(view, table.clock),
        "names": SimpleLazyObject(lambda: seat_names(session)),
        **session.game.present(view, Stage(library_for(session), mine, shown)),
    }


def seat_names(session: GameSession) -> Mapping[int, str]:
    """Each child's name by seat number, as it stood on the join page."""
    seats = list(session.seats.exclude(student=None).select_related("student"))
    names = names_in(session, [seat.student for seat in seats if seat.student])
    return {seat.number: names[seat.student_id] for seat in seats if seat.student_id}


def names_in(session: GameSession, seated: Sequence[Student]) -> dict[int, str]:
    everyone = [*Student.objects.enrolled_in(session.classroom_id), *seated]
    return display_names({student.pk: student for student in everyone}.values())


def _tries(
    match: Match, seat: Seat | None, shown_ids: Sequence[int]
) -> tuple[list[Played], dict[int, Played]]:
    if seat is None and not shown_ids:
        return [], {}
    wanted = Q(pk__in=shown_ids, seat__match=match) if shown_ids else Q()
    mine, shown = [], {}
    rows = Attempt.objects.filter(wanted | Q(seat=seat) if seat else wanted).order_by("pk")
    for seat_id, is_showable, played in rows.as_played():
        if seat is not None and seat_id == seat.pk:
            mine.append(played)
        if played.id in shown_ids:
            shown[played.id] = played if is_showable else replace(played, word="", intended="")
    return mine, shown
