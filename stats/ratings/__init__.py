"""One Glicko-2 rating for each account and game, derived from the results of rated matches."""
