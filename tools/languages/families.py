"""Groups loose words into families, where the source does not. No new word is made."""

import importlib
import re
import sys
from collections.abc import Iterator, Mapping
from typing import Any

from games.lexicon.foreign.rules import Rules
from tools.languages.sources import fetch
from tools.languages.words import Words

CONJUGATOR = "pip:ablaut==0.11.0"


def infer_families(words: Words, rules: Rules, *, capital_nouns: bool) -> None:
    """Take a word for a lemma when a rule finds enough of its forms."""
    others = words.of_kinds("word", "verb", "adjective", "adverb")
    nouns = words.of_kinds("noun")
    if not capital_nouns:
        others = nouns = others | nouns
    for rule in rules.inflections:
        if rule.infer is None:
            continue
        for part in rule.parts:
            pool = nouns if part == "noun" else others
            for word in filter(rule.shape.fullmatch, pool):
                forms = rule.attested(word, pool.__contains__)
                if len(forms) >= rule.infer:
                    words.add_family(word, part, forms)


def conjugate_verbs(words: Words, rules: Rules, code: str, settings: Mapping[str, Any]) -> None:
    """Take a word for an infinitive when enough of its conjugation is in the dictionary."""
    sys.path.append(str(fetch(CONJUGATOR)))
    conjugator = importlib.import_module("ablaut")
    pool = words.of_kinds("word", "verb", "adjective", "adverb")
    if not settings.get("apart_from_nouns"):
        pool |= words.of_kinds("noun")
    for word in filter(re.compile(settings["infinitive"]).fullmatch, pool):
        try:
            table = conjugator.conjugate(word, lang=code)
        except ValueError:  # It only looks like an infinitive.
            continue
        made = set(_simple_forms(table, settings["tenses"].split()))
        forms = made & pool
        if len(forms) >= settings["share"] * len(made):
            agreeing = rules.forms(
                table.past_participle, "adjective", pool.__contains__, guess=False
            )
            words.add_family(word, "verb", forms | (pool & set(agreeing)))


def _simple_forms(table: object, tenses: list[str]) -> Iterator[str]:
    for tense in tenses:
        cells = getattr(table, tense) or []
        for cell in filter(None, [cells] if isinstance(cells, str) else cells):
            # A separable verb is one word at the end of a clause: "stehe auf", "aufstehe".
            yield "".join(reversed(cell.split()))
