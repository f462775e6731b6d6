"""Printing a pack of forty from shared parts."""

from collections.abc import Mapping

from art.parts.inks import PAPER
from art.parts.stock import STOCK
from art.pen.brushes import card
from art.sprite import SUITS, Drawing


def pack(
    height: int, parts: Mapping[str, str], faces: Mapping[str, str], back: str, telling_card: str
) -> Drawing:
    pictures = {rank + suit: faces[rank + suit] for suit in SUITS for rank in "A234567JQK"}
    cards = {name: card(PAPER, height, face) for name, face in (pictures | {"back": back}).items()}
    return Drawing(height, {**STOCK, **parts}, cards, telling_card)
