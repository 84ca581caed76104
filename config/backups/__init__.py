"""Backups that either kind of database can write and read."""
