"""English spelling patterns: what a word tests, what a try missed, and words to practise."""

from games.lexicon.patterns.catalog import Family, Pattern, families, patterns
from games.lexicon.patterns.homophones import sentence_for
from games.lexicon.patterns.marks import PatternMark, mark_patterns, missed_families, patterns_in
from games.lexicon.patterns.practice import (
    SortColumn,
    WordSort,
    starting_check_up,
    word_sort,
    words_with,
)

__all__ = [
    "Family",
    "Pattern",
    "PatternMark",
    "SortColumn",
    "WordSort",
    "families",
    "mark_patterns",
    "missed_families",
    "patterns",
    "patterns_in",
    "sentence_for",
    "starting_check_up",
    "word_sort",
    "words_with",
]
