import pytest

from games.lexicon.foreign.folder import LANGUAGES_ROOT, Folder
from games.lexicon.foreign.lexicon import ForeignLexicon


@pytest.fixture
def make_folder(tmp_path):
    """A shipped language's rules and dictionary, with only the given card lists."""

    def make(code, **lists):
        path = tmp_path / code
        (path / "cards").mkdir(parents=True)
        for name in ("language.toml", "prompts.tsv", "blocklist.txt", "dictionary.zip"):
            (path / name).symlink_to(LANGUAGES_ROOT / code / name)
        for card, text in lists.items():
            (path / "cards" / f"{card}.txt").write_text(text, encoding="utf-8")
        return Folder(path)

    return make


@pytest.fixture
def make_lexicon(make_folder):
    return lambda code, **lists: ForeignLexicon(make_folder(code, **lists))
