"""Rule on words as the teacher's browser does."""

from django.urls import reverse
from django.utils.html import strip_tags

from games.models.rulings import Ruling
from games.rulings.queue import session_queue
from tests.classrooms.factories import client_of


def click(sitting, attempt, action, *, scope="game", by=None):
    url = reverse("rulings:rule", args=[attempt.pk])
    response = client_of(by or sitting.teacher).post(url, {"action": action, "scope": scope})
    assert response.status_code == 302
    return Ruling.objects.filter(attempt=attempt).order_by("pk").last()


def strike(sitting, attempt):
    return click(sitting, attempt, "strike", scope="")


def undo(sitting, ruling):
    response = client_of(sitting.teacher).post(reverse("rulings:undo", args=[ruling.pk]))
    assert response.status_code == 302


def said(sitting, child, word):
    assert sitting.say(child, word) == ""
    return sitting.last_try(child)


def appeal(sitting, child, attempt):
    url = reverse("rulings:appeal", args=[sitting.session_id])
    assert client_of(sitting.students[child]).post(url, {"attempt": attempt.pk}).status_code == 204


def queued(sitting):
    queue = session_queue(sitting.session, sitting.teacher)
    return [(question.first.word, question.names) for question in queue.questions]


def scores(sitting):
    return [sitting.standing(child).score for child in range(len(sitting.students))]


def wall(sitting):
    """The projector's text. Its rolled letters are marked up, which would hide a word."""
    return strip_tags(sitting.projector())
