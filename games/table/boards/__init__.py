"""One module per game, named after it, whose `context(scene)` feeds `table/<game>/board.html`."""
