"""Picks each clean word's most everyday sense from the meanings that the cards give it."""

from collections import defaultdict
from dataclasses import replace

from games.lexicon.deck import cards
from games.lexicon.listfile import ListedWord
from tools.lexicon.embedding import embed
from tools.lexicon.vocabulary import Vocabulary

CardWord = tuple[str, ListedWord]

# What counts against a sense, on the scale of a cosine between two vectors.
_EACH_LEVEL = 0.1
_ON_A_THEME = 0.1  # a theme bends a word to its scene: a fairy godmother
_A_NAME = 0.5
_A_RARER_PART = 0.1


def everyday_senses(vocabulary: Vocabulary) -> list[CardWord]:
    """One line for each word that has a meaning, at the lowest level that any card gives it."""
    senses: dict[str, list[CardWord]] = defaultdict(list)
    for card_id, word in vocabulary.lists.words():
        if word.gloss:
            senses[word.spellings[0].lower()].append((card_id, word))
    contested = {head: found for head, found in senses.items() if len(found) > 1}
    anchors = {head: (head, _first_gloss(vocabulary, head)) for head in contested}
    texts = {word.gloss for found in contested.values() for _, word in found}
    ordered = sorted(texts.union(*anchors.values()))
    vectors = dict(zip(ordered, embed(ordered), strict=True))

    def merit(head: str, sense: CardWord) -> float:
        likeness = sum(float(vectors[sense[1].gloss] @ vectors[text]) for text in anchors[head])
        return round(likeness / 2 - _strangeness(vocabulary, head, sense), 2)

    chosen = []
    for head, found in sorted(senses.items()):
        ranked = sorted(found, key=lambda s: -merit(head, s)) if head in contested else found
        card_id, word = ranked[0]
        chosen.append((card_id, replace(word, level=min(other.level for _, other in found))))
    return chosen


def _first_gloss(vocabulary: Vocabulary, head: str) -> str:
    """WordNet's commonest noun sense, or failing that its commonest of any kind."""
    senses = vocabulary.wordnet.senses_of.get(head)
    return " ".join(vocabulary.wordnet.senses[senses[0]].gloss.split()[:14]) if senses else head


def _strangeness(vocabulary: Vocabulary, head: str, sense: CardWord) -> float:
    card_id, word = sense
    uses = vocabulary.wordnet.uses
    own = max(uses[head, part] for part in word.parts_of_speech)
    is_rarer_part = any(uses[head, part] > 2 * own for part in vocabulary.wordnet.parts(head))
    return (
        _EACH_LEVEL * word.level
        + _ON_A_THEME * (cards()[card_id].kind == "theme")
        + _A_NAME * (not word.spellings[0].islower())
        + _A_RARER_PART * is_rarer_part
    )
