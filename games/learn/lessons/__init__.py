"""One module for each game, named after it, beside its `learn/<game>/lesson.html`.

A module has `EMBLEM`, three cards that stand for the game, and `context(rules)`. Its examples state
their answers rather than compute them, so that the tests can hold the lessons against the engine.
"""
