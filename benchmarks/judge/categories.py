"""How many good answers the cards accept, and how many wrong ones."""

from collections.abc import Sequence
from itertools import permutations

from benchmarks.judge.evaluation import Answer
from benchmarks.judge.tally import Tally
from games.catalog.word_bits.judge import judge_word
from games.engine.verdicts import Verdict
from games.lexicon import cards, load_lexicon

# Cards whose scopes overlap share a realm. A word is "from another category" across realms.
_REALMS = (
    """animals birds bugs fish mammals sea-animals reptiles-and-amphibians mythical-creatures
    foods fruits vegetables desserts drinks herbs-and-spices trees flowers plant-parts""",
    "vehicles boats toys sports tools furniture musical-instruments buildings",
    "chemical-elements metals rocks-and-gems building-materials fabrics clothes",
    "landforms bodies-of-water weather",
    "jobs family-members",
)
# By their scopes these cards take other things' names: a lemon color, a toy horse, oak planks.
_BORROWERS = {"colors", "toys", "building-materials"}
# Within each group the scopes are close. A few words rightly belong to two: pumpkin, lilac.
_NEIGHBOURS = (
    "birds fish bugs mammals reptiles-and-amphibians",
    "fruits vegetables",
    "trees flowers",
    "drinks desserts vegetables",
    "furniture tools musical-instruments vehicles",
    "metals rocks-and-gems fabrics",
    "jobs family-members",
    "landforms weather buildings",
)


def is_accepted(card_id: str, word: str) -> bool:
    lexicon = load_lexicon()
    words = lexicon.card(card_id)
    # A word that the card lacks is never accepted, and weighing its spelling would take minutes.
    if words.get(word) is None:
        return False
    return judge_word(word, lexicon=lexicon, words=words).verdict is Verdict.ACCEPTED


def count_good_answers(answers: Sequence[Answer], tally: Tally) -> None:
    for answer in answers:
        accepted = is_accepted(answer.card, answer.word)
        measure = f"Answers accepted, {cards()[answer.card].kind} cards, {answer.source}"
        tally.count(measure, answer.word, accepted)
        if answer.source == "battig":
            tally.count(f"{measure}, weighted", answer.word, accepted, answer.weight)


def count_wrong_answers(answers: Sequence[Answer], tally: Tally) -> None:
    for measure, card_id, word in wrong_answers(answers):
        accepted = is_accepted(card_id, word)
        tally.count(measure, word, accepted)
        if card_id not in _BORROWERS and "another" in measure:
            tally.count(f"{measure}, less the cards that borrow words", word, accepted)


def wrong_answers(answers: Sequence[Answer]) -> list[tuple[str, str, str]]:
    """Each thing card's words, tried on the thing cards for which nobody gave them."""
    things = [card.id for card in cards().values() if card.kind == "thing"]
    given = {(answer.card, answer.word) for answer in answers if answer.card in things}
    realms = {card_id: realm for realm in _REALMS for card_id in realm.split()}
    neighbours = {pair for group in _NEIGHBOURS for pair in permutations(group.split(), 2)}
    tries = []
    for home, word in sorted(given):
        for card_id in things:
            if (card_id, word) in given:
                continue
            if (home, card_id) in neighbours:
                tries.append(("Wrong words accepted, neighbouring category", card_id, word))
            elif realms.get(home, home) != realms.get(card_id, card_id):
                tries.append(("Wrong words accepted, another category", card_id, word))
    return tries
