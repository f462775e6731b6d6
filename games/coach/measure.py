from typing import NamedTuple


class Measure(NamedTuple):
    """What a game's prospects are counted in."""

    origin: int
    """Where they stand as the match begins."""
    places: int
    """The decimals that mean something."""
    graph: str
    unit: str
    cost: str
    """With the placeholder `amount`."""
