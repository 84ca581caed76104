"""The one path for a move: judge, deal, apply, store, wake. Every function takes the time."""
