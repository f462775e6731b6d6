"""The games: their rules, their computer players, and the apps that put them on the web."""
