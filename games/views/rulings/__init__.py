"""Ruling on words, and appealing."""
