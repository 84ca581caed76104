"""The command behind scripts/build-language."""

import argparse
import sys

from games.lexicon.foreign.folder import LANGUAGES_ROOT, SETTINGS_FILE, Folder
from games.lexicon.foreign.lexicon import ForeignLexicon
from games.lexicon.text import normalise
from tools.languages.build import build
from tools.languages.check import problems


def main(arguments: list[str]) -> int:
    codes = sorted(path.parent.name for path in LANGUAGES_ROOT.glob(f"*/{SETTINGS_FILE}"))
    parser = argparse.ArgumentParser(prog="scripts/build-language")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, purpose in {
        "build": "build the dictionary from its packaged sources (the default)",
        "check": "list the faults in the card lists",
        "forms": "show the forms that listing a word would accept",
    }.items():
        commands.add_parser(name, help=purpose).add_argument("code", choices=codes)
    commands.choices["forms"].add_argument("part", choices=["noun", "verb", "adjective"])
    commands.choices["forms"].add_argument("words", nargs="+")
    is_bare = bool(arguments) and arguments[0] in codes
    options = parser.parse_args(["build", *arguments] if is_bare else arguments)

    folder = Folder(LANGUAGES_ROOT / options.code)
    if options.command == "build":
        count = build(folder)
        print(f"{count:,} words, {folder.dictionary_path.stat().st_size:,} bytes")
        return 0
    if not folder.dictionary_path.exists():
        parser.error(f"build the dictionary first: {parser.prog} {folder.code}")
    if options.command == "forms":
        inflector = ForeignLexicon(folder).inflector
        for word in options.words:
            print(*inflector.forms(normalise(word), [options.part]))
        return 0
    found = problems(folder)
    print(*found, f"{len(folder.card_files)} cards, {len(found)} problems", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
