"""Notations for drawing. Each has its own line, and serves two decks."""
