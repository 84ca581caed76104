import re

import polib
import pytest
from django.conf import settings

from tools.translations import catalogues, marked_strings, updated

each_catalogue = pytest.mark.parametrize("path", catalogues(), ids=lambda path: path.parts[-3])


def test_every_screen_language_has_a_catalogue():
    offered = {code for code, _ in settings.LANGUAGES}
    assert {path.parts[-3] for path in catalogues()} == offered - {"en"}


def test_strings_are_found_in_templates_with_their_plurals_and_contexts():
    found = marked_strings()
    assert found[None, "Our winner"] == "Our winners"
    assert ("time", "left") in found


@each_catalogue
def test_every_marked_string_is_translated(path):
    missing = [entry.msgid for entry in updated(polib.pofile(path)) if not entry.translated()]
    assert not missing, "Run scripts/translations, and fill in the empty entries."


@each_catalogue
def test_a_translation_keeps_its_placeholders_and_markup(path):
    def parts(text):
        return set(re.findall(r"%\(\w+\)[sd]|\{\w*\}|</?\w+", text))

    for entry in polib.pofile(path):
        pairs = [(entry.msgid, entry.msgstr)]
        if entry.msgid_plural:
            pairs = zip(
                (entry.msgid, entry.msgid_plural), entry.msgstr_plural.values(), strict=True
            )
        for english, translated in pairs:
            assert parts(translated) == parts(english), english


@each_catalogue
def test_the_compiled_catalogue_is_up_to_date(path):
    assert path.with_suffix(".mo").read_bytes() == polib.pofile(path).to_binary()
