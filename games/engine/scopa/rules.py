"""A Scopa rule set: a variant that can read moves and deal."""

from dataclasses import dataclass

from games.engine.cards import Cards, compact
from games.engine.game import Scores
from games.engine.scopa.moves import ACCUSA, parse_play
from games.engine.scopa.position import ScopaPosition
from games.engine.scopa.variant import ScopaVariant


@dataclass(frozen=True)
class ScopaRules(ScopaVariant):
    def canonical(self, move: str) -> str:
        return ACCUSA if compact(move).lower() == ACCUSA else str(parse_play(move))

    def _deal(self, seats: int, dealer: int, scores: Scores, deck: Cards) -> ScopaPosition:
        return ScopaPosition.dealt(self, seats, dealer, scores, deck)
