"""All that the site shows of Scopa. `game.py` lists its parts."""
