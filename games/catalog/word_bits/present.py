"""Dress a Word Bits view with its words for the templates."""

import random
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from games.catalog.feedback import feedback_on, spellings_to_learn
from games.catalog.game import Played, Stage
from games.catalog.word_bits import help as offers
from games.catalog.word_bits.judging import entry_of
from games.catalog.word_bits.state import Phase
from games.catalog.word_bits.view import WordBitsView
from games.engine.facts import RoundKind
from games.engine.verdicts import Source, Verdict
from games.lexicon import Card, Entry, cards
from games.lexicon.foreign import prompt_in

MOST_ON_THE_WALL = 30
CARDS_IN_SIGHT = 3


@dataclass(frozen=True, slots=True)
class WallWord:
    text: str
    language: str
    count: int


@dataclass(frozen=True, slots=True)
class Offer:
    """A word that the game itself shows."""

    text: str
    meaning: str
    picture: str = ""
    tiles: str = ""


def present(view: WordBitsView, stage: Stage) -> Mapping[str, Any]:
    context: dict[str, Any] = {"language": view.settings.language, "won": _won(view, stage)}
    if view.player:
        spoken = (view.settings.language, view.player.home_language)
        keys = "".join(stage.library.accent_keys(code) for code in spoken if code)
        context["accent_keys"] = list(dict.fromkeys(keys.replace(" ", "")))
    if view.over:
        context["my_words"] = [each for each in stage.mine if _scored(each)]
    if not view.card:
        return context
    card = stage.library.card(view.card)
    context |= {"card": card, "picture": _picture(card), "dice": list(view.letters.upper())}
    context["language_name"] = stage.library.languages().get(view.settings.language, "")
    if view.player:
        context |= _own(view, stage, card)
    if view.kind is RoundKind.EXAMPLE and view.phase is Phase.OPEN:
        context["example"] = _offer(offers.easiest(_answers(view, stage), (), _seed(view)))
    if view.to_translate in stage.shown:
        context["to_translate"] = stage.shown[view.to_translate or 0]
    if view.phase is Phase.REVEAL:
        context |= _reveal(view, stage)
    return context


def _own(view: WordBitsView, stage: Stage, card: Card) -> dict[str, Any]:
    assert view.player is not None
    home = view.player.home_language
    feedback = feedback_on(stage.mine, view.round)
    context: dict[str, Any] = {"feedback": feedback, "home_language": home}
    if home and card.id in cards() and card.id in stage.library.cards(home):
        context["home_prompt"] = prompt_in(card.id, home)
    if view.phase is Phase.REVEAL:
        context["to_learn"] = spellings_to_learn(stage.mine, view.round)[-2:]
        context["found"] = [e for e in stage.mine if e.round == view.round and _scored(e)]
    if view.phase is not Phase.OPEN:
        return context
    if feedback and feedback.played.language == home and _scored(feedback.played):
        entry = entry_of(feedback.played, card.id, stage.library)
        context["in_english"] = entry.translations[0] if entry and entry.translations else ""
    used = {each.lemma for each in stage.mine if _scored(each) and each.round != 0}
    if view.hinted:
        context["hint"] = _offer(offers.easiest(_answers(view, stage), used, _seed(view)))
    if view.player.supported and not view.has_word:
        chosen = offers.picture_choices(_answers(view, stage), view.room_letters, used, _seed(view))
        context["choices"] = [_offer(entry) for entry in chosen]
    return context


def _reveal(view: WordBitsView, stage: Stage) -> dict[str, Any]:
    found = [stage.shown[attempt] for attempt in view.attempts if attempt in stage.shown]
    counts = Counter((each.word, each.language) for each in found if each.word)
    wall = [
        WallWord(_display(word, language, view.card, stage), language, count)
        for (word, language), count in counts.most_common(MOST_ON_THE_WALL)
    ]
    lemmas = {each.lemma for each in found} | {view.computer_word}
    seed = f"{view.card} {view.letters} {view.round}"
    gem = offers.gem(_answers(view, stage, stretch=1), lemmas, seed)
    context = {"wall": wall, "different": len(counts), "gem": _offer(gem)}
    translated = stage.shown.get(view.to_translate or 0)
    if translated and (entry := entry_of(translated, view.card, stage.library)):
        context["translation"] = _offer(entry)
    return context


def _display(word: str, language: str, card: str, stage: Stage) -> str:
    has_card = card in stage.library.cards(language)
    entry = stage.library.words(card, language).get(word) if has_card else None
    return entry.display if entry else word


def _answers(view: WordBitsView, stage: Stage, stretch: int = 0) -> list[Entry]:
    settings = view.settings
    return offers.showable_answers(
        stage.library,
        view.card,
        settings.language,
        view.letters,
        view.part_of_speech,
        settings.level + stretch,
    )


def _offer(entry: Entry | None) -> Offer | None:
    if entry is None:
        return None
    tiles = "".join(random.Random(entry.word).sample(entry.word, len(entry.word)))
    return Offer(entry.display, offers.explanation(entry), offers.picture_of(entry), tiles)


def _won(view: WordBitsView, stage: Stage) -> list[dict[str, Any]]:
    """The latest cards. A word stays masked until its round's reveal."""
    words = {each.id: each for each in stage.mine}
    return [
        {
            "round": won.round,
            "prompt": stage.library.card(won.card).prompt,
            "star": won.star,
            "played": None
            if won.round == view.round and view.phase is Phase.OPEN
            else words.get(won.attempt),
        }
        for won in view.won[-CARDS_IN_SIGHT:]
    ]


def _picture(card: Card) -> str:
    return f"card-{card.id}" if card.id in cards() else "card-own"


def _scored(played: Played) -> bool:
    is_word = played.source is not Source.TRANSLATION and not played.repeat
    return is_word and played.verdict is Verdict.ACCEPTED and played.ruling != "struck"


def _seed(view: WordBitsView) -> str:
    return f"{view.card} {view.round} {view.player.seat if view.player and view.round else 0}"
