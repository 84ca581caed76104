"""Who is here: going away, coming back, being removed, and a name taken by the wrong child."""

from datetime import datetime, timedelta

from django.db.models import Q

from classrooms.models import Student
from games.engine.moves import Attend, End
from games.engine.players import Presence
from games.models import Round, Seat
from games.models.times import to_ms
from games.play.lifecycle import changing
from games.play.moves import make_move
from games.play.seating import seat_at_a_table

# Two missed roll calls of the gate, and a moment for the batch to be written.
AWAY_AFTER = timedelta(seconds=14)


def take_roll(now: datetime) -> None:
    recently = now - AWAY_AFTER
    changed = Q(is_away=False, last_seen_at__lt=recently) | Q(
        is_away=True, last_seen_at__gt=recently
    )
    seats = Seat.objects.playing().filter(changed, session__ended_at__isnull=True)
    for seat in seats.select_related("session", "student"):
        if seat.is_away:
            come_back(seat, now)
        else:
            go_away(seat, now)


def go_away(seat: Seat, now: datetime) -> None:
    with changing(seat.session, children_see_it=False):
        unheard = Seat.objects.filter(pk=seat.pk, last_seen_at=seat.last_seen_at, is_away=False)
        if unheard.update(is_away=True):
            _reload(seat)
            _attend(seat, Presence.AWAY, now)


def come_back(seat: Seat, now: datetime) -> None:
    with changing(seat.session, children_see_it=False):
        Seat.objects.filter(pk=seat.pk).update(is_away=False, last_seen_at=now)
        _reload(seat)
        if not (seat.is_removed or seat.is_retired):
            seat_at_a_table(seat, now)


def remove(seat: Seat, now: datetime) -> None:
    with changing(seat.session):
        Seat.objects.filter(pk=seat.pk).update(is_removed=True)
        _reload(seat)
        _attend(seat, Presence.REMOVED, now)


def let_back(seat: Seat, now: datetime) -> None:
    with changing(seat.session):
        Seat.objects.filter(pk=seat.pk).update(is_removed=False)
        _reload(seat)
        seat_at_a_table(seat, now)


def place(seat: Seat, table_number: int | None) -> None:
    """Choose a child's table before the game starts."""
    with changing(seat.session, children_see_it=False):
        Seat.objects.filter(pk=seat.pk).update(table_number=table_number)


def free_name(seat: Seat) -> None:
    """The seat, with its score, goes to the next browser that picks the name."""
    with changing(seat.session):
        Seat.objects.filter(pk=seat.pk).update(device="")


def give_words_to(seat: Seat, student: Student | None, now: datetime) -> None:
    """The wrong child sat here. Move the words to that child's record, or to nobody's.

    The name is free again either way. A child who has no seat yet may take this one over.
    """
    session = seat.session
    with changing(session):
        _reload(seat)
        is_seated = session.seats.current().filter(student=student).exists()
        seat.student, seat.device = student, ""
        seat.is_retired = student is None or is_seated
        seat.save(update_fields=["student", "device", "is_retired"])
        if seat.is_retired:
            _attend(seat, Presence.REMOVED, now)
            _end_empty_table(seat, now)
        else:
            seat_at_a_table(seat, now)
        Round.objects.filter(match=seat.match_id, closed_at__isnull=False).update(outcomes_due=True)


def _end_empty_table(seat: Seat, now: datetime) -> None:
    has_tables = seat.session.game.seating(seat.session.settings).table_size is not None
    if seat.match and has_tables and not seat.match.seats.playing().exists():
        make_move(seat.match, End(at_ms=to_ms(now)))


def _reload(seat: Seat) -> None:
    session = seat.session
    seat.refresh_from_db()
    seat.session = session
    if seat.match is not None:
        seat.match.session = session


def _attend(seat: Seat, presence: Presence, now: datetime) -> None:
    if seat.match is not None and not seat.match.is_finished:
        make_move(seat.match, Attend(seat.number, presence, at_ms=to_ms(now)))
