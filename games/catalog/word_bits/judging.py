"""Which judge a try goes to: the game's language, a child's home language, or a translation."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from games.catalog.game import BadLine, Dealer, Played
from games.catalog.library import Library
from games.catalog.lines import lexicon_field, text_field
from games.catalog.word_bits.answers import FindWord, Translate
from games.catalog.word_bits.dealing import FOCUSES
from games.catalog.word_bits.judge import judge_word
from games.engine.verdicts import Judgement, Source, Verdict
from games.lexicon import Entry, WordList, cards, normalise, plain_letters
from games.lexicon.foreign.translation import judge_translation

# When a try could be in either of a child's languages, it is taken the kindest way.
KINDEST_FIRST = (
    Verdict.BLOCKED,
    Verdict.ACCEPTED,
    Verdict.MISSPELLED,
    Verdict.UNSURE,
    Verdict.WRONG_LETTERS,
    Verdict.AGAINST_RULES,
    Verdict.UNKNOWN,
)


def judge(asked: FindWord | Translate, typed: str, dealer: Dealer) -> Judgement:
    if isinstance(asked, Translate):
        return _judge_translation(typed, dealer.played(asked.attempt), asked.card, dealer.library)
    judgement = _judge_in(asked.settings.language, asked, typed, dealer.library)
    home = asked.player.home_language
    if home not in ("", asked.settings.language) and asked.card in dealer.library.cards(home):
        at_home = _judge_in(home, asked, typed, dealer.library)
        if judgement.verdict is not Verdict.ACCEPTED:
            judgement = min(judgement, at_home, key=_kindness)
        if asked.last_find and (copied := _copied_english(typed, asked, dealer)):
            return copied
    return replace(judgement, source=Source.SUPPORTED) if asked.player.supported else judgement


def entry_of(played: Played, card: str, library: Library) -> Entry | None:
    if card not in library.cards(played.language):
        return None
    return library.words(card, played.language).get(played.word)


def _kindness(judgement: Judgement) -> tuple[int, bool]:
    return KINDEST_FIRST.index(judgement.verdict), judgement.doubtful


def _judge_in(language: str, asked: FindWord, typed: str, library: Library) -> Judgement:
    words = library.words(asked.card, language)
    judgement = judge_word(
        typed,
        lexicon=library.lexicon(language),
        words=words,
        letters=asked.letters,
        part_of_speech=asked.part_of_speech or None,
        blocked=library.blocked,
        forgive_accents=asked.settings.forgive_accents,
    )
    return _with_translations(judgement, words)


def _with_translations(judgement: Judgement, words: WordList) -> Judgement:
    entry = words.get(judgement.word) or words.get(judgement.lemma)
    return replace(judgement, translations=entry.translations) if entry else judgement


def _copied_english(typed: str, asked: FindWord, dealer: Dealer) -> Judgement | None:
    """After "perro" the child is shown "dog". Typing it is practice, with no dice and no score."""
    found = dealer.played(asked.last_find or 0)
    if found.language != asked.player.home_language:
        return None
    entry = entry_of(found, asked.card, dealer.library)
    if entry is None or normalise(typed) not in map(normalise, entry.translations):
        return None
    return replace(_judge_translation(typed, found, asked.card, dealer.library), on_screen=True)


def _judge_translation(typed: str, found: Played, card: str, library: Library) -> Judgement:
    word, entry = normalise(typed), entry_of(found, card, library)
    verdict = Verdict.UNKNOWN
    if entry is not None and judge_translation(typed, entry):
        verdict = Verdict.ACCEPTED
    elif word in library.blocked or library.lexicon().is_blocked(word):
        verdict = Verdict.BLOCKED
    return Judgement(
        verdict, word, lemma=found.lemma, language=found.language, source=Source.TRANSLATION
    )


def judge_line(line: Mapping[str, Any]) -> Judgement:
    lexicon, card = lexicon_field(line), text_field(line, "card")
    letters, focus = text_field(line, "letters", ""), text_field(line, "part_of_speech", "")
    if card not in cards():
        raise BadLine(f'There is no card "{card}".')
    if focus and focus not in FOCUSES:
        raise BadLine('"part_of_speech" must be noun, verb or adjective.')
    if any(not plain_letters(letter) for letter in normalise(letters).replace(" ", "")):
        raise BadLine('"letters" may hold only letters.')
    try:
        words = lexicon.card(card)
    except KeyError:
        raise BadLine(f'The card "{card}" has no words in this language.') from None
    judgement = judge_word(
        text_field(line, "word"),
        lexicon=lexicon,
        words=words,
        letters=plain_letters(letters),
        part_of_speech=focus or None,
        forgive_accents=line.get("forgive_accents") is True,
    )
    return _with_translations(judgement, words)
