"""All that the site shows of Petrangola. `game.py` lists its parts."""
