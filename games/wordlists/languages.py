"""The languages that a child can be given as a home language."""

from games.lexicon import languages


def home_languages() -> list[tuple[str, str]]:
    return [(code, language.name) for code, language in languages().items() if code != "en"]
