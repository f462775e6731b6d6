"""Puzzles, positions from a review tried again, and lessons in strategy."""
