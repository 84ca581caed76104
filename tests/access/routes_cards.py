from django.utils import timezone

from games.wordlists.own_cards import create_card
from tests.access.routes import Call, Owner, Route


def own_card(world, **data):
    card = create_card(world.teacher, "Pets", ["cat", "rat", "hamster"], now=timezone.now())
    return Call([card.card_id], data)


def forget_call(world):
    own_card(world)
    return Call(data={"rule": world.teacher.word_rules.first().pk})


ANY = Owner.ANY_TEACHER
NEW_CARD = {"prompt": "Pets", "dice": 2, "language": "en", "words": "cat, rat"}
BLOCK = {"action": "block", "block-words": "slime"}
ROUTES = [
    Route("cards:index", ANY),
    Route("cards:new", ANY, "GET POST", lambda world: Call(data=NEW_CARD)),
    Route("cards:words", ANY, "GET POST", lambda world: Call(data=BLOCK)),
    Route("cards:forget", ANY, "POST", forget_call),
    Route("cards:card", ANY, "GET POST", lambda world: Call(["birds"], {"words": "roc"})),
    Route("cards:card", Owner.TEACHER, "GET POST", lambda world: own_card(world, words="dog")),
    Route("cards:change", Owner.TEACHER, "POST", lambda world: own_card(world, action="delete")),
]
