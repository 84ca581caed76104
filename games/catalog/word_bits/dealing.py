"""Choosing cards and rolls. Only rolls with answers that the grade knows are dealt."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from games.catalog.game import Dealer
from games.catalog.library import Library
from games.catalog.word_bits.help import PICTURE_CHOICES, pictured_words
from games.catalog.word_bits.rolls import DICE, live_roll
from games.catalog.word_bits.rounds import Need, next_need
from games.catalog.word_bits.state import (
    SOLO,
    STARTER_CHOOSES,
    TIE_BREAK_CARD,
    Deal,
    OpeningRoll,
    Phase,
    Plan,
    Settings,
    State,
    TurnCard,
)
from games.engine.facts import RoundKind
from games.engine.moves import End, Move, Timeout
from games.engine.players import Player, Presence
from games.engine.rules import Refusal
from games.lexicon import Card, WordList, cards

FOCUSES = ("noun", "verb", "adjective")
COMPUTER_FINDS_A_WORD = 0.7


def due_move(state: State, at_ms: int, dealer: Dealer) -> Move:
    need = next_need(state)
    if need is Need.NOTHING or state.until_ms > at_ms:
        return Timeout(at_ms=at_ms)
    if need is Need.OPENING_ROLL:
        return OpeningRoll(_opening_roll(_players(state), dealer.rng), at_ms=at_ms)
    if need is Need.ROLL:
        return roll_turned_card(state, "", at_ms, dealer)
    if need is Need.TIE_BREAK:
        return _tie_break(state, at_ms, dealer)
    settings, players = state.settings, _players(state)
    wanted = dealer.due_words(players[0].seat) if settings.mode == SOLO and players else ()
    used = [played.card for played in state.rounds]
    drawn = draw(settings, dealer.library, dealer.rng, players, used, wanted)
    if drawn is None:
        return End(at_ms=at_ms)
    card, letters = drawn
    if need is Need.CARD:
        return TurnCard(card.id, _focus_choices(state, card, dealer), at_ms=at_ms)
    kind = RoundKind.EXAMPLE if need is Need.EXAMPLE else RoundKind.SCORED
    return Deal(kind, card.id, letters, _set_focus(settings), at_ms=at_ms)


def starter_rolls(state: State, seat: int, focus: str, at_ms: int, dealer: Dealer) -> Move | str:
    if state.phase is not Phase.READY or seat != state.starter:
        return Refusal.NOT_NOW
    return roll_turned_card(state, focus if focus in state.focus_choices else "", at_ms, dealer)


def roll_turned_card(state: State, focus: str, at_ms: int, dealer: Dealer) -> Move:
    settings, players, library = state.settings, _players(state), dealer.library
    focus = focus or _set_focus(settings)
    card = library.card(state.turned_card)
    letters = _roll(card, settings, library, dealer.rng, players, focus)
    if letters is None:  # the teacher has edited the card since it was turned
        drawn = draw(settings, library, dealer.rng, players)
        if drawn is None:
            return End(at_ms=at_ms)
        (card, letters), focus = drawn, _set_focus(settings)
    plan = _computer_plan(state, card.id, letters, focus, dealer)
    return Deal(RoundKind.SCORED, card.id, letters, focus, plan, at_ms=at_ms)


def draw(
    settings: Settings,
    library: Library,
    rng: random.Random,
    players: Sequence[Player] = (),
    used: Iterable[str] = (),
    wanted: Sequence[str] = (),
) -> tuple[Card, str] | None:
    """The next card and its roll. A card comes round again only when all have been played."""
    times_used, chosen = Counter(used), set(settings.topics)
    deck = list(library.cards(settings.language).values())
    if chosen:
        pile = [card for card in deck if {card.id, card.topic} & chosen]
    else:  # her own cards are dealt when she picks them, or in a language that has no others
        pile = [card for card in deck if card.id in cards()] or deck
    rng.shuffle(pile)
    homes = [library.cards(language) for language in _home_languages(settings, players)]
    needs_pictures = any(player.supported for player in players)

    def unsuitability(card: Card) -> tuple[int, ...]:
        too_hard = card.id not in chosen and card.level > settings.level
        return too_hard, sum(card.id not in home for home in homes), times_used[card.id]

    pile.sort(key=unsuitability)
    if pile and (wanted or needs_pictures):
        best = [card for card in pile if unsuitability(card) == unsuitability(pile[0])]
        pile = [*_leaning(best, settings, library, wanted, needs_pictures), *pile]
    for card in pile:
        letters = _roll(card, settings, library, rng, players, _set_focus(settings), wanted)
        if letters is not None:
            return card, letters
    return None


def _leaning(
    pile: list[Card], settings: Settings, library: Library, wanted: Sequence[str], pictures: bool
) -> list[Card]:
    """The first card that calls for a missed word, or that a non-reader can play by picture."""
    for card in pile:
        words = library.words(card.id, settings.language)
        if pictures:
            if len(pictured_words(words)) >= PICTURE_CHOICES:
                return [card]
        elif card.id != TIE_BREAK_CARD and any(words.get(word) for word in wanted):
            return [card]
    return []


def _roll(
    card: Card,
    settings: Settings,
    library: Library,
    rng: random.Random,
    players: Sequence[Player],
    focus: str,
    wanted: Sequence[str] = (),
) -> str | None:
    return live_roll(
        _lists_in_play(card.id, settings, library, players),
        dice=card.dice,
        level=settings.level,
        rng=rng,
        part_of_speech=focus or None,
        wanted=wanted,
    )


def _lists_in_play(
    card_id: str, settings: Settings, library: Library, players: Sequence[Player]
) -> list[WordList]:
    languages = [settings.language, *_home_languages(settings, players)]
    return [library.words(card_id, code) for code in languages if card_id in library.cards(code)]


def _home_languages(settings: Settings, players: Sequence[Player]) -> list[str]:
    return sorted({player.home_language for player in players} - {"", settings.language})


def _players(state: State) -> list[Player]:
    return [player for player in state.players.values() if player.presence is not Presence.REMOVED]


def _set_focus(settings: Settings) -> str:
    return "" if settings.focus == STARTER_CHOOSES else settings.focus


def _focus_choices(state: State, card: Card, dealer: Dealer) -> tuple[str, ...]:
    if state.settings.focus != STARTER_CHOOSES:
        return ()
    return tuple(
        focus
        for focus in FOCUSES
        if _roll(card, state.settings, dealer.library, dealer.rng, _players(state), focus)
    )


def _opening_roll(players: Sequence[Player], rng: random.Random) -> tuple[Mapping[int, str], ...]:
    """Rulebook 2. Those tied for the letter nearest Z roll again."""
    rolls: list[Mapping[int, str]] = []
    seats = [player.seat for player in players]
    while not rolls or len(seats) > 1:
        roll = {seat: rng.choice(rng.choice(DICE)).lower() for seat in seats}
        rolls.append(roll)
        seats = [seat for seat in seats if roll[seat] == max(roll.values())]
    return tuple(rolls)


def _tie_break(state: State, at_ms: int, dealer: Dealer) -> Move:
    settings, library = state.settings, dealer.library
    letters = None
    if TIE_BREAK_CARD in library.cards(settings.language):
        card = library.card(TIE_BREAK_CARD)
        letters = _roll(card, settings, library, dealer.rng, _players(state), "")
    if letters is None:
        return End(at_ms=at_ms)
    plan = _computer_plan(state, TIE_BREAK_CARD, letters, "", dealer)
    return Deal(RoundKind.TIE_BREAK, TIE_BREAK_CARD, letters, "", plan, at_ms=at_ms)


def _computer_plan(
    state: State, card: str, letters: str, focus: str, dealer: Dealer
) -> Plan | None:
    """It knows only words of the grade, takes a child's time, and sometimes finds nothing."""
    seat = next((player.seat for player in _players(state) if player.computer), None)
    if seat is None:
        return None
    settings, rng = state.settings, dealer.rng
    known = dealer.library.words(card, settings.language).answers(
        letters, level=settings.level, part_of_speech=focus or None
    )
    words = [e.word for e in known if dealer.library.is_showable(e.word, settings.language)]
    if not words or rng.random() > COMPUTER_FINDS_A_WORD:
        return Plan(seat, "", 0)
    # It is as patient as the child's own clock, and never beats a child who has no timer.
    factor = min(player.time_factor for player in _players(state) if not player.computer)
    if not factor:
        return Plan(seat, "", 0)
    return Plan(
        seat, rng.choice(words), int(settings.round_ms * rng.uniform(0.3, 0.8) * factor / 100)
    )
