"""Reads the English card lists and checks them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from games.lexicon.deck import cards
from games.lexicon.english.blocked import EnglishBlocklist
from games.lexicon.listfile import ListedWord, ListFile, read_list
from tools.lexicon.inputs import CARDS_FOLDER


@dataclass(frozen=True)
class RunTogether:
    """Spellings that score on their card and are words nowhere else."""

    word: ListedWord
    head: str  # the right spelling on the same line, or failing that the first of these


@dataclass
class Lists:
    by_card: dict[str, ListFile] = field(default_factory=dict)
    run_together: dict[str, list[RunTogether]] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)

    def words(self) -> Iterator[tuple[str, ListedWord]]:
        for card_id, listed in self.by_card.items():
            for word in listed.words:
                yield card_id, word

    def with_included(self, card_id: str) -> Iterator[ListedWord]:
        yield from self.by_card[card_id].words
        for other in self.by_card[card_id].includes:
            yield from self.with_included(other)


def read_lists(is_word: Callable[[str], bool], is_run_together: Callable[[str], bool]) -> Lists:
    """Every card's list. Whatever is wrong is left out and named among the problems."""
    lists = Lists()
    blocklist = EnglishBlocklist(is_word)
    for card_id in cards():
        path = CARDS_FOLDER / f"{card_id}.txt"
        listed = read_list(path) if path.exists() else ListFile(problems=[f"{path.name}: missing"])
        words = _merged(_fit_for_school(listed, path.name, blocklist))
        listed.words, lists.run_together[card_id] = _set_apart(words, is_run_together)
        lists.by_card[card_id] = listed
    for card_id, listed in lists.by_card.items():
        for other in list(listed.includes):
            if other not in lists.by_card or _reaches(lists, other, card_id):
                listed.includes.remove(other)
                listed.problems.append(f"{card_id}.txt: cannot include {other!r}")
        lists.problems += listed.problems
    strays = sorted(path.name for path in CARDS_FOLDER.glob("*.txt") if path.stem not in cards())
    lists.problems += [f"{name}: no card has this id" for name in strays]
    return lists


def _set_apart(
    words: list[ListedWord], is_run_together: Callable[[str], bool]
) -> tuple[list[ListedWord], list[RunTogether]]:
    kept, apart = [], []
    for word in words:
        wrong = tuple(filter(is_run_together, word.spellings))
        right = tuple(spelling for spelling in word.spellings if spelling not in wrong)
        if right:
            kept.append(replace(word, spellings=right))
        if wrong:
            head = (right or wrong)[0].lower()
            apart.append(RunTogether(replace(word, spellings=wrong, gloss=""), head))
    return _merged(iter(kept)), apart


def _reaches(lists: Lists, start: str, goal: str) -> bool:
    seen, waiting = set(), [start]
    while waiting:
        card_id = waiting.pop()
        if card_id not in seen and card_id in lists.by_card:
            seen.add(card_id)
            waiting += lists.by_card[card_id].includes
    return goal in seen


def _fit_for_school(
    listed: ListFile, name: str, blocklist: EnglishBlocklist
) -> Iterator[ListedWord]:
    for word in listed.words:
        blocked = [s for s in map(str.lower, word.spellings) if s in blocklist]
        if not blocked:
            yield word
        elif word.gloss or not blocklist.innocent_when_listed.issuperset(blocked):
            listed.problems.append(f"{name}:{word.line}: {blocked[0]!r} is a blocked word")
        else:
            # Rare, so that no roll or hint ever counts on it.
            yield replace(word, level=5)


def _merged(words: Iterator[ListedWord]) -> list[ListedWord]:
    """One line for each headword. The best-known sense that has a meaning leads."""
    merged: dict[str, ListedWord] = {}
    for word in sorted(words, key=lambda word: (not word.gloss, word.level)):
        first = merged.setdefault(word.spellings[0].lower(), word)
        merged[word.spellings[0].lower()] = replace(
            first,
            spellings=tuple(dict.fromkeys(first.spellings + word.spellings)),
            parts_of_speech=first.parts_of_speech | word.parts_of_speech,
        )
    return sorted(merged.values(), key=lambda word: word.line)
