"""What the teacher's screen and the projector show now."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Q

from classrooms.models import Classroom, Student
from classrooms.names import display_names
from classrooms.signin.proofs import locked_students
from games.catalog.feedback import is_waiting
from games.catalog.game import Played
from games.engine.fair_play import FREE_REFUSALS
from games.engine.rules import Activity, Standing, View
from games.engine.verdicts import Verdict
from games.live import channels
from games.live.watch import Watch, sign_watch
from games.models import Attempt, GameSession, Match, Seat
from games.models.times import to_ms
from games.play.dealing import catch_up
from games.play.results import class_goal, named_winners
from games.play.screens import seat_names, table_screen

# Being stuck comes with time alone, so the teacher's screen looks again this often.
LOOK_AGAIN_MS = 10_000
GROUPS = ("stuck", "waiting", "working", "done", "passed", "watching", "away", "removed")


@dataclass(slots=True)
class Pupil:
    seat: Seat
    name: str
    group: str = "watching"
    note: str = ""
    score: int = 0
    is_flagged: bool = False  # typed something blocked in this game


def projector_screen(session: GameSession, now: datetime) -> dict[str, Any]:
    matches, context = _room(session, now)
    is_shared = session.game.seating(session.settings).table_size is None
    if not matches:
        seats = session.seats.playing().filter(is_away=False).order_by("number")
        context["avatars"] = list(seats.values_list("student__avatar", flat=True))
    elif is_shared:
        context |= table_screen(matches[0], None)
    is_over = session.ended_at is not None or (matches and is_shared and context["view"].over)
    if is_over:
        winners = named_winners(session, context["summaries"], seat_names(session))
        return context | {"layout": "results", "winners": winners}
    return context | {"layout": "lobby" if not matches else "game" if is_shared else "tables"}


def teacher_screen(session: GameSession, now: datetime) -> dict[str, Any]:
    matches, context = _room(session, now, look_again_ms=to_ms(now) + LOOK_AGAIN_MS)
    seats = list(session.seats.current().exclude(kind=Seat.Kind.COMPUTER).select_related("student"))
    roster = list(Student.objects.enrolled_in(session.classroom_id))
    seated = {seat.student.pk: seat.student for seat in seats if seat.student}
    names = display_names(({student.pk: student for student in roster} | seated).values())
    pupils = [Pupil(seat, names.get(seat.student_id or 0, "Erased")) for seat in seats]
    pupils.sort(key=lambda pupil: pupil.name.casefold())
    tables = [
        {"match": match, "summary": summary, **table_screen(match, None)}
        for match, summary in zip(matches, context["summaries"], strict=True)
    ]
    _read_the_room(session, pupils, tables, to_ms(now))
    groups = {group: [each for each in pupils if each.group == group] for group in GROUPS}
    size = session.game.seating(session.settings).table_size
    return context | {
        "layout": "results" if session.ended_at else "game" if matches else "lobby",
        "pupils": pupils,
        "groups": groups,
        "here": len(pupils) - len(groups["away"]) - len(groups["removed"]),
        "class_size": len(names),
        "not_here": [names[student.pk] for student in roster if student.pk not in seated],
        "locked_out": _locked_out(session, roster, names, now),
        "flagged": [pupil for pupil in pupils if pupil.is_flagged],
        "tables": tables,
        "table_size": size,
        "table_numbers": range(1, len(pupils) // 2 + 2),
        "timing": tables[0]["timing"] if tables and size is None else None,
    }


def _locked_out(
    session: GameSession, roster: Sequence[Student], names: Mapping[int, str], now: datetime
) -> list[tuple[Student, str]]:
    if session.ended_at or session.classroom.sign_in != Classroom.SignIn.PICTURE:
        return []
    locked = locked_students(roster, now=now)
    return [(student, names[student.pk]) for student in roster if student.pk in locked]


def _room(
    session: GameSession, now: datetime, look_again_ms: int | None = None
) -> tuple[list[Match], dict[str, Any]]:
    matches = list(session.matches.order_by("number"))
    for match in matches:
        catch_up(match, now)
    versions = {channels.room(session.pk): session.version}
    versions[channels.session(session.pk)] = session.version
    versions |= {channels.progress(match.pk): match.version for match in matches}
    if len(matches) == 1:
        versions[channels.table(matches[0].pk)] = matches[0].version
    # With many tables, their own screens keep each one moving.
    deadlines = [matches[0].deadline_ms if len(matches) == 1 else None, look_again_ms]
    deadline_ms = min(filter(None, deadlines), default=None) if not session.ended_at else None
    summaries = [match.summary() for match in matches]
    return matches, {
        "session": session,
        "summaries": summaries,
        "goal": class_goal(summaries),
        "is_paused": any(match.table.clock.is_paused for match in matches),
        "watch": sign_watch(Watch(versions, to_ms(now), deadline_ms)),
    }


def _read_the_room(
    session: GameSession, pupils: Sequence[Pupil], tables: Sequence[dict[str, Any]], now_ms: int
) -> None:
    table_of = {table["match"].pk: table for table in tables}
    rounds = [s.round for table in tables for s in table["summary"].standings.values() if s.round]
    recent = Q(round_number__gte=min(rounds, default=0)) | Q(verdict=Verdict.BLOCKED)
    tries: defaultdict[int, list[Played]] = defaultdict(list)
    if tables:
        rows = Attempt.objects.filter(recent, seat__session=session).order_by("pk")
        for seat_id, _, played in rows.as_played():
            tries[seat_id].append(played)
    for pupil in pupils:
        seat, table = pupil.seat, table_of.get(pupil.seat.match_id)
        standing = table["summary"].standings.get(seat.number) if table else None
        pupil.is_flagged = any(each.verdict is Verdict.BLOCKED for each in tries[seat.pk])
        if table and standing:
            table.setdefault("pupils", []).append(pupil)
            pupil.score = standing.score
            now_trying = [each for each in tries[seat.pk] if each.round == standing.round]
            time_ms = table["match"].table.clock.table_time(now_ms)
            pupil.group, pupil.note = _group(standing, now_trying, table["view"], time_ms)
        if seat.is_removed or seat.is_away:
            pupil.group = pupil.note = "removed" if seat.is_removed else "away"


def _group(standing: Standing, tries: Sequence[Played], view: View, at_ms: int) -> tuple[str, str]:
    """Where a child stands in this round, and a few words on why."""
    if standing.activity is Activity.DONE:
        return "done", ", ".join(each.word for each in tries if each.verdict is Verdict.ACCEPTED)
    if waiting := [each.word for each in tries if is_waiting(each)]:
        return "waiting", waiting[0]
    if standing.activity is not Activity.WORKING:
        return standing.activity, ""
    if len(tries) >= FREE_REFUSALS:
        words = (each.word for each in tries[-3:] if each.verdict is not Verdict.BLOCKED)
        return "stuck", f"{len(tries)} tries: {', '.join(words)}"
    if tries:
        return "working", "fixing a spelling" if tries[-1].verdict is Verdict.MISSPELLED else ""
    if view.opens_ms is not None and view.closes_ms is not None:
        missed_last = standing.by_round.get(standing.round - 1) == 0
        if (at_ms - view.opens_ms) * (4 if missed_last else 2) > view.closes_ms - view.opens_ms:
            return "stuck", "no word this round or last" if missed_last else "nothing sent yet"
    return "working", ""
