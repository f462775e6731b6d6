"""The rungs of the ladder between the three plain levels. Each has a habit that shows."""

import random
from collections.abc import Mapping

from games.bots.players import Player, SeatView
from games.bots.scopa.plain import card_weights, look_ahead, novice
from games.engine.cards import DECK_40, Card, rank, suit
from games.engine.scopa.moves import ACCUSA, effect, parse_play, plays
from games.engine.scopa.rules import ScopaRules
from games.engine.scopa.values import FIFTEEN, total

MUDDLED = 0.75
"""How often Tartaglia plays any move at all."""
SCOPA_FEVER = 14.0
"""In card weights, what Arlecchino gives for a table that one of his other cards would clear."""
COIN_GREED, MISERS_CAUTION = 4.0, 0.1
PILE_GREED, CAPTAINS_CAUTION = 1.2, 0.55
GLANCE = 0.0002
"""Colombina's budget, whatever the others have."""
SEVEN_CHARM = 0.4
"""In points, what she adds to a move for each seven that it takes."""


def tartaglia(view: SeatView, rng: random.Random, budget: float) -> str:
    if rng.random() < MUDDLED:
        return str(rng.choice(view["legal"]))
    return novice(view, rng, budget)


def arlecchino(view: SeatView, rng: random.Random, budget: float) -> str:
    """Sets up a scopa for himself, and never asks whether the next player could make it first."""
    rules = ScopaRules(**view["rules"])

    def sets_up_a_scopa(move: str) -> bool:
        play = parse_play(move)
        table = effect(rules, view["table"], play).table
        hand = tuple(card for card in view["hand"] if card != play.card)
        later = plays(rules, table, hand) if total(table) < FIFTEEN else ()
        return any(effect(rules, table, parse_play(each)).scopa for each in later)

    merits = look_ahead(view, card_weights(rules), caution=-0.5, hope=0)
    return _best(view, {m: merits[m] + SCOPA_FEVER * sets_up_a_scopa(m) for m in merits})


def pantalone(view: SeatView, rng: random.Random, budget: float) -> str:
    """Overvalues every coin."""
    weights = _overvaluing(view, {card: COIN_GREED * (suit(card) == "D") for card in DECK_40})
    return _best(view, look_ahead(view, weights, MISERS_CAUTION, hope=0))


def capitano(view: SeatView, rng: random.Random, budget: float) -> str:
    """Overvalues the sheer number of cards."""
    weights = _overvaluing(view, dict.fromkeys(DECK_40, PILE_GREED))
    return _best(view, look_ahead(view, weights, CAPTAINS_CAUTION, hope=0))


def colombina(view: SeatView, rng: random.Random, budget: float) -> str:
    """Searches as `master` does, on a handful of deals, and cannot resist a seven."""
    from games.bots.scopa.search import thinking

    def sevens(move: str) -> int:
        card, takes = parse_play(move)
        return sum(rank(each) == "7" for each in (card, *takes)) if takes else 0

    estimates = [each for each in thinking.weigh(view, rng, GLANCE) if each.move != ACCUSA]
    return _best(view, {e.move: e.value + SEVEN_CHARM * sevens(e.move) for e in estimates})


def _overvaluing(view: SeatView, extra: Mapping[Card, float]) -> dict[Card, float]:
    weights = card_weights(ScopaRules(**view["rules"]))
    return {card: weight + extra[card] for card, weight in weights.items()}


def _best(view: SeatView, merits: Mapping[str, float]) -> str:
    if ACCUSA in view["legal"] and not view["rules"]["a_perdere"]:
        return ACCUSA
    return max(merits, key=merits.__getitem__)


PLAYERS: dict[str, Player] = {
    player.__name__: player for player in (tartaglia, arlecchino, pantalone, capitano, colombina)
}
