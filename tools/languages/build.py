"""Builds a language's dictionary and the notice that ships with it."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from games.lexicon.foreign.dictionary import KINDS, encode
from games.lexicon.foreign.folder import Folder
from games.lexicon.text import without_accents
from tools.languages.families import conjugate_verbs, infer_families
from tools.languages.sources import add_word, fetch, read_source
from tools.languages.words import Words

NOTICE_FILE = "NOTICE.txt"
_NOTICE_OPENING = """\
dictionary.zip is a zip archive of plain text. scripts/build-language made it from the sources
below, by expanding their words into forms and sorting them. It stays under their licences."""
_BLOCK_BYTES = 16_000
_LETTERS = {kind: letter for letter, kind in KINDS.items()}


def build(folder: Folder) -> int:
    """Returns how many words the dictionary holds."""
    settings = folder.settings["dictionary"]
    capital_nouns = folder.settings.get("capital_nouns", False)
    words = Words()
    for source in settings["source"]:
        read_source(source, words, capital_nouns=capital_nouns)
    for word in settings.get("add", "").split():
        add_word(word, words, capital_nouns=capital_nouns)
    if "verbs" in settings:
        verbs = settings["verbs"] | {"apart_from_nouns": capital_nouns}
        conjugate_verbs(words, folder.rules, folder.code, verbs)
    infer_families(words, folder.rules, capital_nouns=capital_nouns)
    (folder.path / NOTICE_FILE).write_text(_notice(folder), encoding="utf-8")
    return write_dictionary(words, folder.dictionary_path)


def write_dictionary(words: Words, path: Path) -> int:
    rows = sorted((without_accents(word), word, coded) for word, coded in _readings(words))
    with ZipFile(path, "w") as archive:
        for first_key, text in _blocks(rows):
            # ZipInfo's fixed date makes each build the same, byte for byte.
            archive.writestr(ZipInfo(first_key), text, ZIP_DEFLATED, compresslevel=9)
    return len(rows)


def _readings(words: Words) -> Iterator[tuple[str, str]]:
    found: dict[str, list[str]] = defaultdict(list)
    for (lemma, kind), forms in words.families.items():
        others = sorted(forms - {lemma})
        coded = ",".join(encode(lemma, form) for form in others)
        found[lemma].append(f"{_LETTERS[kind]}>{coded}" if coded else _LETTERS[kind])
        for form in others:
            found[form].append(f"{_LETTERS[kind]}<{encode(form, lemma)}")
    for kind in KINDS.values():
        letter = _LETTERS[kind]
        for word in words.loose[kind]:
            if not any(kind == "word" or code[0] == letter for code in found[word]):
                found[word].append(letter)
    for word, codes in found.items():
        yield word, " ".join(sorted(codes, key=lambda code: (code[0].isupper(), code)))


def _blocks(rows: list[tuple[str, str, str]]) -> Iterator[tuple[str, str]]:
    """Words that differ only in accents share a key, and so must share a block."""
    first_key, text = "", ""
    for key, group in groupby(rows, key=lambda row: row[0]):
        if len(text) >= _BLOCK_BYTES:
            yield first_key, text
            text = ""
        first_key = first_key if text else key
        for _, word, coded in group:
            text += f"{key}\t{'' if word == key else word}\t{coded}\n"
    yield first_key, text


def _notice(folder: Folder) -> str:
    sections = [_NOTICE_OPENING]
    for source in folder.settings["dictionary"]["source"]:
        sections.append(
            f"{source['credit']}\nPackage: {source['package']}\nSource: {source['url']}\n"
            f"Licence: {source['licence']}"
        )
        # An absolute path names one of the system's own licence texts.
        text = (fetch(source["package"]) / source["licence_text"]).read_text(encoding="utf-8")
        sections.append(text.strip())
    return "\n\n".join(sections) + "\n"
