"""Play Shuffle-It through `games.play`, with hands that the test chooses."""

from games.catalog.shuffle_it import cards, offers, rounds
from games.catalog.shuffle_it.state import Deal
from games.engine.facts import RoundKind
from games.models.times import to_ms
from games.play.moves import make_move
from games.wordlists import library_for
from tests.games.playing import Sitting

NAMES = ["Amara Okafor", "Ben Tran", "Caleb Ruiz", "Dev Rao"]


def face_value(letters):
    return sum(cards.value_of(card, cards.letter_values()) for card in letters)


class Game(Sitting):
    def __init__(self, children=3, *, needs=None, **chosen):
        chosen.setdefault("day_words", "none")
        super().__init__(game="shuffle-it", names=NAMES[:children], **chosen)
        for child, fields in (needs or {}).items():
            type(self.students[child]).objects.filter(pk=self.students[child].pk).update(**fields)
            self.students[child].refresh_from_db()

    @property
    def state(self):
        return self.match.table.state

    def to_reveal(self):
        while self.state.phase in ("open", "show"):
            self.control("next")
        return self

    def deal(self, *hands, top=""):
        """Finish the open round, then deal one hand for all or, in turns, one to each side."""
        state = self.to_reveal().state
        assert rounds.next_kind(state) is RoundKind.SCORED
        stock = top + cards.without(cards.deck(), "".join(hands) + top)
        dealt = {"shared_hand": hands[0]}
        if state.settings.mode == "turns":
            dealt = {"hands": dict(enumerate(hands, start=1))}
        deal = Deal(RoundKind.SCORED, stock, think_ms=15_000, at_ms=to_ms(self.now), **dealt)
        assert make_move(self.match, deal) == ""
        self.wait(1)
        return self

    def on_side(self, side):
        """The children of a side, its leader first once it has one."""
        state, seated = self.state, self.session.seats.exclude(student=None)
        children = {seat.number: self.students.index(seat.student) for seat in seated}
        turn = state.turns[state.round.number].get(side)
        seats = [seat for seat, own in state.sides.items() if own == side]
        return [
            children[seat] for seat in sorted(seats, key=lambda s: not turn or s != turn.leader)
        ]

    def discard(self, child, chosen):
        return self.act(child, "discard", cards=chosen, round=str(self.view(child).round))

    def score(self, child):
        return self.standing(child).score


def good_words(sitting, child):
    """Clean words that the hand in sight makes and the child has not used, with no blank."""
    view, seat = sitting.view(child), sitting.seat(child)
    used = set(seat.attempts.values_list("lemma", flat=True))
    return offers.easy_words(view.hand, view.settings, library_for(seat.session), used)
