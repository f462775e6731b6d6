"""The review after a match, hints, and taking back."""
