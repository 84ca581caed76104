"""Builds the English data file from packaged dictionaries and the card lists."""
