from games.models import Attempt
from games.rulings.deciding import DECISIONS, rule
from tests.access.routes import Call, Owner, Route
from tests.games.playing import Sitting


def unsure_word(world):
    sitting = Sitting(world.classroom).start().deal("birds", "a")
    sitting.say(0, "table")
    return sitting


def ruling_call(world, action="accept", ended=False):
    sitting = unsure_word(world)
    if ended:
        sitting.end()
    return Call([sitting.last_try(0).pk], {"action": action, "scope": "game"})


def undo_call(world, by):
    sitting = unsure_word(world)
    [ruling] = rule(by, Attempt.objects.all(), DECISIONS["accept"], now=sitting.now)
    return Call([ruling.pk])


def appeal_call(world):
    sitting = unsure_word(world)
    sitting.say(0, "parot")
    return Call([sitting.session_id], {"attempt": sitting.last_try(0).pk})


def waiting_call(world):
    unsure_word(world)
    return Call([world.classroom.pk])


TEACHER = Owner.TEACHER
ROUTES = [
    Route("rulings:waiting", TEACHER, build=waiting_call),
    Route("rulings:rule", TEACHER, "POST", ruling_call, substitute=True),
    Route("rulings:rule", TEACHER, "POST", lambda world: ruling_call(world, "always-accept")),
    Route("rulings:rule", TEACHER, "POST", lambda world: ruling_call(world, ended=True)),
    Route("rulings:undo", TEACHER, "POST", lambda world: undo_call(world, world.teacher)),
    Route("rulings:undo", TEACHER, "POST", lambda w: undo_call(w, w.substitute), substitute=True),
    Route("rulings:appeal", Owner.CHILD, "POST", appeal_call),
]
