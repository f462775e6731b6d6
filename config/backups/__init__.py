"""Backups. Whatever the database, a backup is one SQLite file that any later release opens."""
