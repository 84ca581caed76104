"""The protocol that every game follows, and the types that games share. No Django, no clock."""
