"""Simulated classes against a real server. docs/performance.md gives the method."""
