"""The teacher's choices for a check-up."""

from collections.abc import Mapping, Sequence

from games.catalog.check_up.state import WHOLE_CLASS, Settings
from games.catalog.options import AnyOption, BadOption, Chosen, Mode, Number, Pick, Room, Switch
from games.lexicon.patterns import starting_check_up

MODES = (Mode("solo", "At their own pace", "Each child hears a word, types it and goes on."),)
GIVEN, STARTING = "given", "starting"
# Not on the form: words by spelling group, for a check-up whose words were fixed beforehand.
FIXED = "fixed_words"
MOST_OWN_WORDS = 8


def options(room: Room) -> list[AnyOption]:
    choices = [(str(each.id), each.name) for each in room.word_lists]
    if len(choices) > 1:
        choices.insert(0, (GIVEN, "Each spelling group's own list"))
    choices.append((STARTING, "The starting check-up: every pattern, in order"))
    return [
        Pick(
            name="words",
            label="Words",
            help="Give the class a list on the Word lists page, and it is offered here.",
            choices=tuple(choices),
            default=choices[0][0],
        ),
        Number(
            name="most",
            label="Words at most",
            help="A longer list is read from the top.",
            least=1,
            most=100,
            default=30,
        ),
        Switch(name="own_words", label="Add each child's own missed words"),
        Switch(name="covered", label="No sound: look, cover, write"),
    ]


def settings(chosen: Chosen, room: Room) -> Settings:
    lists = chosen.get(FIXED) or _lists(chosen["words"], room)
    return Settings(
        lists={
            group: tuple(dict.fromkeys(words))[: chosen["most"]] for group, words in lists.items()
        },
        own_words=MOST_OWN_WORDS if chosen["own_words"] else 0,
        covered=chosen["covered"],
    )


def _lists(choice: str, room: Room) -> Mapping[str, Sequence[str]]:
    if choice == STARTING:
        return {WHOLE_CLASS: starting_check_up(room.grade)}
    if choice == GIVEN and room.word_lists:
        given = {group: each.words for each in room.word_lists for group in each.groups}
        return {WHOLE_CLASS: room.word_lists[0].words, **given}
    for each in room.word_lists:
        if str(each.id) == choice:
            return {WHOLE_CLASS: each.words}
    raise BadOption("words", "The class no longer has that word list. Pick the words again.")
