"""Homework, make-ups and a child's own page."""
