"""The fair shuffle made visible: a page on which the browser itself checks a match."""
