"""One package per deck, each with a `draw()` that returns its `Drawing`."""
