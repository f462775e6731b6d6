"""Petrangola: three cards each, and the worst hand loses a life."""
