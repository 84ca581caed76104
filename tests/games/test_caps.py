"""Input built to be costly, given to a process that the system stops if it runs away."""

import json
import random
import subprocess
import sys
from itertools import pairwise

from django.conf import settings

from games.engine.verdicts import LONGEST_TRY, Verdict
from games.lexicon.text import without_accents
from tests.classrooms.rosters.test_caps import cap, costly_lists
from tests.support.server import MANAGE

READER = """
import django, pathlib, sys
django.setup()
from games.wordlists.reader import WordListError, read_words
for path in pathlib.Path(sys.argv[1]).iterdir():
    try:
        read_words(path.read_bytes())
    except WordListError:
        pass
    print(path.name, flush=True)
"""
PIECES = [*"aeiouyghts-' ?.1İßñ\0\u0301\u200d\ud800😀ﷺ", "ough", "ing", "sch", "eau", "  "]
LINES = [
    {},
    {"meant": "strengths"},
    {"language": "de"},
    {"game": "word-bits", "card": "any-word", "letters": "EE"},
    {"game": "word-bits", "card": "birds", "letters": "", "language": "fr"},
    {"game": "shuffle-it", "hand": "AEIOU?GHTSY?N", "twist": True},
]


def capped(command, stdin=""):
    options = {"cwd": settings.BASE_DIR, "capture_output": True, "text": True}
    return subprocess.run(command, input=stdin, preexec_fn=cap, **options)


def test_no_character_grows_into_a_long_word_when_its_accents_come_off():
    assert max(len(without_accents(chr(code))) for code in range(0x20000)) <= 3


def scrambled(rng, pieces, length):
    return "".join(rng.choices(rng.sample(pieces, rng.randint(1, 5)), k=length))


def test_the_judge_answers_every_costly_line_within_caps_on_time_and_memory():
    rng = random.Random(1)
    words = [(piece * LONGEST_TRY)[:LONGEST_TRY] for piece in PIECES]
    words += [scrambled(rng, PIECES, rng.randint(1, 40))[:LONGEST_TRY] for _ in range(40)]
    lines = [json.dumps({"word": word, **line}) for word in words for line in LINES]
    lines += [json.dumps({"word": a, "meant": b}) for a, b in pairwise(words)]
    lines += ["[" * 9000, '{"word": 1e999}', '{"word": ' + "9" * 9000 + "}", "a" * 20_000_000]
    run = capped([*MANAGE, "judge"], "\n".join(lines) + "\n")
    replies = [json.loads(line) for line in run.stdout.splitlines()]
    assert len(replies) == len(lines), run.stderr
    assert all("error" in each or each["verdict"] in list(Verdict) for each in replies)


def test_costly_word_lists_are_read_or_refused_within_caps_on_time_and_memory(tmp_path):
    rng = random.Random(1)
    lists = {name: content for name, (content, _) in costly_lists().items()}
    marks = [*"a1.)(-–:,;\t\n\"' •/", "word ", "10. "]
    lists |= {f"run-{n}": (mark * 190_000)[:190_000].encode() for n, mark in enumerate(marks)}
    lists |= {f"cell-{n}": ("a" + mark * 9000 + "b").encode() for n, mark in enumerate(marks)}
    lists |= {f"mixed-{n}": scrambled(rng, marks, 9000).encode() for n in range(20)}
    lists["long-typos"] = "\n".join(
        "".join(rng.choices("aeioug", k=40)) for _ in range(500)
    ).encode()
    for name, content in lists.items():
        (tmp_path / name).write_bytes(content)
    run = capped([sys.executable, "-c", READER, tmp_path])
    assert set(run.stdout.split()) == lists.keys(), run.stderr
