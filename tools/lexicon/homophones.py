"""Words that sound the same."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

Phones = tuple[str, ...]


def sound_alikes(
    pronunciations: Mapping[str, Sequence[Phones]],
    accent: Callable[[str, Phones], Phones],
    usual_spelling: Callable[[str], str],
) -> dict[str, list[str]]:
    """Each word with the others that sound like it. Two spellings of one word do not count."""
    by_sound: dict[Phones, set[str]] = defaultdict(set)
    for word, sounds in pronunciations.items():
        for phones in sounds:
            by_sound[accent(word, phones)].add(word)
    alike: dict[str, set[str]] = defaultdict(set)
    for words in by_sound.values():
        for word in words:
            alike[word] |= {w for w in words if usual_spelling(w) != usual_spelling(word)}
    return {word: sorted(alike[word]) for word in sorted(alike) if alike[word]}


def american(_word: str, phones: Phones) -> Phones:
    return tuple("AH0" if phone == "IH0" else phone.replace("2", "0") for phone in phones)


def british(word: str, phones: Phones) -> Phones:
    """An accent that sounds R only before a vowel, so that "saw" is "sore"."""
    plain = [
        "AH0" if phone == "ER0" and at == len(phones) - 1 else phone
        for at, phone in enumerate(american(word, phones))
    ]
    if "o" in word and not any(long in word for long in ("or", "oar", "our", "ough")):
        # The short o of "cot" is not the vowel of "cart" or "court" there.
        plain = ["O" + phone[-1] if phone[:2] in {"AA", "AO"} else phone for phone in plain]
    return tuple(
        phone
        for at, phone in enumerate(plain)
        if not (
            phone == "R"
            and at > 0
            and plain[at - 1][:2] in {"AA", "AO"}
            and not "".join(plain[at + 1 : at + 2])[-1:].isdigit()
        )
    )
