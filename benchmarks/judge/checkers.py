"""Debian's spelling checkers, driven through their pipe mode."""

import resource
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

_HUNSPELL_DICTIONARIES = Path("/usr/share/hunspell")


def installed() -> dict[str, list[str]]:
    """Each checker's command. The children were British, so it gets a British dictionary."""
    dialect = "en_GB" if (_HUNSPELL_DICTIONARIES / "en_GB.dic").exists() else "en_US"
    commands = {
        f"hunspell {dialect}": ["hunspell", "-a", "-i", "utf-8", "-d", dialect],
        "aspell en_GB": ["aspell", "-a", "--lang=en_GB"],
        "aspell en_GB bad-spellers": ["aspell", "-a", "--lang=en_GB", "--sug-mode=bad-spellers"],
    }
    return {name: command for name, command in commands.items() if shutil.which(command[0])}


def suggestions(command: list[str], words: Sequence[str]) -> list[list[str]]:
    """Each word's suggestions in lower case, best first."""
    text = "".join(f"^{word}\n" for word in words)
    output = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout
    # After a banner, a blank line closes the reply to each word.
    replies = output.partition("\n")[2].split("\n\n")[: len(words)]
    offered = (reply.splitlines()[0].partition(": ")[2].lower() for reply in replies)
    return [list(dict.fromkeys(line.split(", "))) if line else [] for line in offered]


def mean_ms(command: list[str], words: Sequence[str]) -> float:
    """CPU time for a word, with the checker's start-up taken off."""
    return max(_cpu_ms(command, words) - _cpu_ms(command, []), 0) / len(words)


def _cpu_ms(command: list[str], words: Sequence[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    suggestions(command, words)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
