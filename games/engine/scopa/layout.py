"""Where the cards of a Scopa deal lie."""

from dataclasses import dataclass
from typing import NamedTuple

from games.engine.cards import Cards
from games.engine.game import Position
from games.engine.scopa.variant import ScopaVariant


class Accusa(NamedTuple):
    seat: int
    cards: Cards
    points: int


@dataclass(frozen=True, slots=True, eq=False)
class ScopaLayout(Position):
    rules: ScopaVariant
    opening: Cards
    played: tuple[Cards, ...]
    """Per seat."""
    piles: tuple[Cards, ...]
    """Per side."""
    scope: tuple[Cards, ...]
    """Per seat, the card that made each scopa."""
    accuse: tuple[Accusa, ...] = ()
    last_taker: int | None = None
    leftover: Cards = ()
    """What lay on the table at the end, and went to the last taker."""
