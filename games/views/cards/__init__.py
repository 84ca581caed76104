"""A teacher's cards, and what she has said about words."""
