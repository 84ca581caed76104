"""A teacher's changes to what a card accepts, to her blocked words and to the wall."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime

from django.core.exceptions import ValidationError
from django.db.models import Q

from classrooms.models import Teacher
from games.models import Attempt
from games.models.cards import OWN_PREFIX, WordRule
from games.wordlists.library import changing_library, library_of

Kind = WordRule.Kind
Glossary = Mapping[str, Sequence[str]]  # each word with its English, which is empty in English
MOST_RULES = 20_000
MOST_WORDS_ON_A_CARD = 1_000


def add_words(
    teacher: Teacher, card_id: str, language: str, words: Glossary, *, now: datetime
) -> None:
    with changing_library(teacher):
        on_card = teacher.word_rules.filter(card=card_id, language=language)
        on_card.filter(word__in=words).delete()
        if on_card.filter(ruling=None).count() + len(words) > MOST_WORDS_ON_A_CARD:
            raise ValidationError(f"A card may hold {MOST_WORDS_ON_A_CARD:,} words of yours.")
        rules = [
            WordRule(kind=Kind.ADD, card=card_id, word=word, translations=", ".join(english))
            for word, english in words.items()
        ]
        _store(teacher, language, rules, now)


def remove_words(
    teacher: Teacher, card_id: str, language: str, words: Iterable[str], *, now: datetime
) -> None:
    """Her own word is simply dropped. One that ships is noted, so that she can put it back."""
    words = set(words)
    with changing_library(teacher):
        teacher.word_rules.filter(card=card_id, language=language, word__in=words).delete()
        if not card_id.startswith(OWN_PREFIX):
            shipped = library_of(teacher).lexicon(language).card(card_id)
            rules = [WordRule(kind=Kind.REMOVE, card=card_id, word=w) for w in sorted(words)]
            _store(teacher, language, [rule for rule in rules if shipped.get(rule.word)], now)


def block_words(teacher: Teacher, words: Iterable[str], *, now: datetime) -> None:
    """In every game and language. One that is on a wall now comes down at the next update."""
    words = set(words)
    with changing_library(teacher):
        teacher.word_rules.filter(kind__in=(Kind.BLOCK, Kind.WALL), word__in=words).delete()
        _store(teacher, "en", [WordRule(kind=Kind.BLOCK, word=w) for w in sorted(words)], now)
        in_play = Attempt.objects.filter(
            seat__session__teacher=teacher, seat__session__ended_at=None
        )
        in_play.filter(Q(word__in=words) | Q(lemma__in=words)).update(is_showable=False)


def pass_words(teacher: Teacher, language: str, words: Iterable[str], *, now: datetime) -> None:
    """Let words outside the clean set reach the projector and other children."""
    words = set(words)
    with changing_library(teacher):
        teacher.word_rules.filter(kind=Kind.WALL, language=language, word__in=words).delete()
        _store(teacher, language, [WordRule(kind=Kind.WALL, word=w) for w in sorted(words)], now)


def forget_rule(rule: WordRule) -> None:
    """Go back to what Spellroom would do. Past scores stay as they are."""
    alike = rule.teacher.word_rules.filter(card=rule.card, language=rule.language, word=rule.word)
    apart = (Kind.BLOCK, Kind.WALL)
    with changing_library(rule.teacher):
        if rule.kind in apart:
            alike.filter(kind=rule.kind).delete()
        else:
            alike.exclude(kind__in=apart).delete()


def _store(teacher: Teacher, language: str, rules: Sequence[WordRule], now: datetime) -> None:
    if rules and teacher.word_rules.count() + len(rules) > MOST_RULES:
        raise ValidationError(f"You may keep {MOST_RULES:,} words in all. Remove some first.")
    for rule in rules:
        rule.teacher, rule.language, rule.made_at = teacher, language, now
    WordRule.objects.bulk_create(rules)
