"""Signing in with Google or another OpenID provider, and class lists from Google Classroom."""
