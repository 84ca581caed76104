"""Builds Shuffle-It's deck."""
