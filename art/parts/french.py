"""What the French-suited decks share."""

from art.pen.placing import Point


def pip_spots(count: int) -> list[Point]:
    """Where the signs of a card from 2 to 10 stand, each axis running from -1 to 1."""
    sides: list[float] = []
    if count >= 4:
        sides = [-1, 1] if count < 6 else [-1, 0, 1] if count < 9 else [-1, -1 / 3, 1 / 3, 1]
    middle: dict[int, list[float]] = {
        2: [-1, 1],
        3: [-1, 0, 1],
        5: [0],
        7: [-0.5],
        8: [-0.5, 0.5],
        9: [0],
        10: [-2 / 3, 2 / 3],
    }
    return [(x, y) for y in sides for x in (-1.0, 1.0)] + [(0.0, y) for y in middle.get(count, [])]
