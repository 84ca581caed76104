"""The word lists that a class has been given."""

from classrooms.models import Classroom
from games.catalog.options import ClassWords


def class_word_lists(classroom: Classroom) -> tuple[ClassWords, ...]:
    return ()
