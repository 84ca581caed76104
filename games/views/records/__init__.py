"""Exporting, merging and erasing."""
