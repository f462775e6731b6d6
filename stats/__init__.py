"""Statistics, read from the results of matches. Nothing imports this app."""
