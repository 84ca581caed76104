"""The English lexicon, which other languages need for translations and for its blocklist."""

from games.lexicon.base import Lexicon


def english() -> Lexicon:
    # The loader imports this package, so importing it at the top would be circular.
    from games.lexicon import load_lexicon

    return load_lexicon()
