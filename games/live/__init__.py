"""Wake-ups and presence: how a screen learns that it should ask again."""
