"""Which words a child gets, how each is said, and whether a try spells it."""

from games.catalog.check_up.state import WHOLE_CLASS, HandOut, State
from games.catalog.game import Dealer
from games.catalog.library import Library
from games.engine.verdicts import Judgement, Source, Verdict
from games.lexicon import EnglishLexicon, Lexicon, normalise
from games.lexicon.patterns import sentence_for


def hand_out(state: State, at_ms: int, dealer: Dealer) -> HandOut:
    settings, groups, sheets = state.settings, dealer.spelling_groups(), {}
    for seat in state.undealt:
        words = settings.lists.get(groups.get(seat, WHOLE_CLASS), settings.lists[WHOLE_CLASS])
        missed = dealer.due_words(seat) if settings.own_words else ()
        own = [word for word in missed if word not in words and word not in dealer.library.blocked]
        sheets[seat] = (*words, *own[: settings.own_words])
    return HandOut(sheets, at_ms=at_ms)


def clue_for(word: str, lexicon: Lexicon) -> str:
    """What tells a word from another that sounds the same: a sentence, or else its meaning."""
    if sentence := sentence_for(word):
        return sentence
    entry = lexicon.clean(word) if lexicon.homophones(word) else None
    return f"{entry.meaning.rstrip('.')}." if entry and entry.meaning else ""


def script_for(word: str, lexicon: Lexicon) -> list[str]:
    """What the voice says, one part at a time."""
    clue, shown = clue_for(word, lexicon), lexicon.entry(word).display
    return [shown, clue, shown] if clue else [shown]


def judge(word: str, typed: str, library: Library, *, covered: bool) -> Judgement:
    lexicon, given = library.lexicon(), normalise(typed)
    is_doubtful = False
    if given == word or _is_other_spelling(given, word, lexicon):
        verdict = Verdict.ACCEPTED
    elif given in library.blocked or lexicon.is_blocked(given):
        verdict = Verdict.BLOCKED
    else:
        verdict = Verdict.MISSPELLED
        could_not_tell = given in lexicon.homophones(word) and not clue_for(word, lexicon)
        is_doubtful = could_not_tell and not covered
    return Judgement(
        verdict,
        given,
        intended=(word,) if verdict is Verdict.MISSPELLED else (),
        # The word itself, so that "hop" and "hopping" on one list are both evidence.
        lemma=word,
        level=lexicon.level(word),
        doubtful=is_doubtful,
        source=Source.COVERED if covered else Source.DICTATED,
    )


def _is_other_spelling(given: str, word: str, lexicon: Lexicon) -> bool:
    """A voice cannot tell "colour" from "color"."""
    if not isinstance(lexicon, EnglishLexicon) or not lexicon.is_word(given):
        return False
    sounds_the_same = not set(lexicon.sounds(given)).isdisjoint(lexicon.sounds(word))
    return sounds_the_same and lexicon.lemma(given) == lexicon.lemma(word)
