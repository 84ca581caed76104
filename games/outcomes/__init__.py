"""Evidence, derived from tries."""

from games.outcomes.review import due_words
from games.outcomes.settle import settle_outcomes

__all__ = ["due_words", "settle_outcomes"]
