"""The word lists that a class has been given."""

from collections import defaultdict
from datetime import datetime

from classrooms.models import Classroom
from games.catalog.options import ClassWords
from games.models.wordlists import SpellingList


def class_word_lists(classroom: Classroom) -> tuple[ClassWords, ...]:
    """The whole class's list, then the spelling groups', newest first."""
    given = classroom.given_lists.select_related("spelling_list").order_by("-given_at", "-pk")
    groups: defaultdict[SpellingList, list[str]] = defaultdict(list)
    for each in sorted(given, key=lambda each: bool(each.spelling_group)):
        groups[each.spelling_list].append(each.spelling_group)
    return tuple(
        ClassWords(listed.pk, listed.name, tuple(listed.words), tuple(names))
        for listed, names in groups.items()
    )


def give_list(listed: SpellingList, classroom: Classroom, group: str = "", *, now: datetime) -> None:
    """It takes the place of the list that the class, or that group, had before."""
    classroom.given_lists.update_or_create(
        spelling_group=group, defaults={"spelling_list": listed, "given_at": now}
    )


def spelling_groups(classroom: Classroom) -> list[str]:
    grouped = classroom.enrolments.filter(left_on__isnull=True).exclude(spelling_group="")
    return sorted(set(grouped.values_list("spelling_group", flat=True)), key=str.casefold)
