"""Proposes words that a card's list may lack. Somebody reads them: nothing is added unread."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from games.lexicon.deck import cards
from games.lexicon.english.blocked import EnglishBlocklist
from tools.lexicon.embedding import embed
from tools.lexicon.vocabulary import Vocabulary
from tools.lexicon.wordnet import SenseId

_NEAREST = 4
_LARGEST_SIZE = 55
_WORDNET_WEIGHT = 0.3
_FAMILIARITY_WEIGHT = 0.035


def write_proposals(folder: Path, limit: int) -> None:
    """One file a card, best proposals first."""
    proposer = _Proposer(Vocabulary())
    folder.mkdir(parents=True, exist_ok=True)
    for card_id in cards():
        if words := proposer.propose(card_id)[:limit]:
            (folder / f"{card_id}.txt").write_text(", ".join(words) + "\n", encoding="utf-8")


class _Proposer:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._wordnet = vocabulary.wordnet
        blocklist = EnglishBlocklist(vocabulary.words.__contains__)
        self._words = sorted(
            word
            for word in vocabulary.words
            if len(word) > 2 and word not in blocklist and self._is_candidate(word)
        )
        self._vectors = embed(self._words)
        self._zipf = np.array([min(vocabulary.zipf(word), 4) for word in self._words])
        self._members: dict[SenseId, set[str]] = defaultdict(set)
        for word in self._words:
            for group in self._groups(word):
                self._members[group].add(word)

    def propose(self, card_id: str) -> list[str]:
        vocabulary = self._vocabulary
        listed = list(vocabulary.lists.with_included(card_id))
        if len(listed) < _NEAREST or vocabulary.lists.by_card[card_id].open_classes:
            return []
        accepted = {form for word in listed for form in vocabulary.family(card_id, word)}
        heads = {word.spellings[0].lower() for word in listed}
        seeds = self._vectors[[word in heads for word in self._words]]
        nearest = np.partition(self._vectors @ seeds.T, -_NEAREST, axis=1)[:, -_NEAREST:]
        kinship = self._kinship(accepted)
        scores = (
            nearest.mean(axis=1) / 2
            + self._vectors @ seeds.mean(axis=0)
            + self._vectors @ embed([cards()[card_id].prompt])[0] / 4
            + _WORDNET_WEIGHT * np.array([kinship[word] for word in self._words])
            + _FAMILIARITY_WEIGHT * self._zipf
        )
        ranked = (self._words[position] for position in np.argsort(-scores))
        return [word for word in ranked if word not in accepted]

    def _is_candidate(self, word: str) -> bool:
        vocabulary = self._vocabulary
        if word in vocabulary.headwords:
            return True
        familiar = vocabulary.size(word) <= _LARGEST_SIZE
        return familiar and bool(self._wordnet.parts(word)) and vocabulary.lemma(word) == word

    def _kinship(self, accepted: set[str]) -> dict[str, float]:
        """For each word, the largest share of any of its WordNet groups that the card lists."""
        counts = Counter(group for word in accepted for group in set(self._groups(word)))
        kinship: dict[str, float] = defaultdict(float)
        for group, count in counts.items():
            members = self._members[group]
            share = len(members & accepted) / (len(members) + 2)
            for word in members if count > 1 else ():
                kinship[word] = max(kinship[word], share)
        return kinship

    def _groups(self, word: str) -> Iterator[SenseId]:
        """The word's commoner senses, and those up to three steps broader."""
        senses = self._wordnet.senses_of.get(word, [])[:4]
        for _ in range(4):
            yield from senses
            linked = [self._wordnet.senses[sense] for sense in senses]
            senses = [other for sense in linked for other in sense.broader + sense.similar[:1]]
