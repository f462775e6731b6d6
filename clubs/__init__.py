"""Clubs, their tournaments and their seasons."""
