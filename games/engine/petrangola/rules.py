"""A Petrangola rule set: a variant that can read moves and deal."""

from dataclasses import dataclass

from games.engine.cards import Cards, compact
from games.engine.game import Scores
from games.engine.petrangola.moves import KNOCK, LEAVE, parse_swap
from games.engine.petrangola.position import PetrangolaPosition
from games.engine.petrangola.variant import PetrangolaVariant


@dataclass(frozen=True)
class PetrangolaRules(PetrangolaVariant):
    def canonical(self, move: str) -> str:
        word = compact(move).lower()
        return word if word in (KNOCK, LEAVE) else str(parse_swap(move, self.packs))

    def _deal(self, seats: int, dealer: int, scores: Scores, deck: Cards) -> PetrangolaPosition:
        return PetrangolaPosition.dealt(self, dealer, scores, deck)
