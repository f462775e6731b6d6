"""The running count: what each side has taken so far."""

from typing import NamedTuple

from games.engine.cards import rank, suit
from games.engine.scopa.moves import piles
from games.engine.scopa.rules import ScopaRules
from games.table.scene import Scene


class Count(NamedTuple):
    name: str
    cards: int
    coins: int
    sevens: int


def counts(scene: Scene, rules: ScopaRules) -> list[Count]:
    """The near side first. An exercise always has it, as its player has not seen the deal."""
    if not scene.view or not (scene.preferences.running_count or scene.exercise):
        return []
    taken = piles(rules, scene.view)
    return [
        Count(
            player.name,
            len(pile := taken[player.side]),
            sum(suit(card) == "D" for card in pile),
            sum(rank(card) == "7" for card in pile),
        )
        for player in scene.around[: len(taken)]
    ]
