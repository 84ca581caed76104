"""Builds and checks the folders of languages other than English."""
