"""Replays: a match, or an uploaded record, stepped through on the real table."""
