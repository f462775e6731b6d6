"""The captures worth a look, found without listing the hundreds that a table can offer."""

from collections.abc import Iterable, Mapping

from games.engine.cards import Card, Cards
from games.engine.scopa.rules import ScopaRules
from games.engine.scopa.values import FIFTEEN, VALUE


def _best_sets(rules: ScopaRules, liking: Mapping[Card, float], table: Cards) -> dict[int, Cards]:
    """For each total, the most liked set of table cards that the rules allow."""
    best: dict[int, tuple[int, float, Cards]] = {0: (0, 0.0, ())}
    for card in table:
        for total, (shortness, liked, cards) in list(best.items()):
            grown = total + VALUE[card]
            if grown < FIFTEEN:
                found = shortness - rules.fewest_cards, liked + liking[card], (*cards, card)
                best[grown] = max(found, best.get(grown, found))
    return {total: cards for total, (_, _, cards) in best.items()}


def best_captures(
    rules: ScopaRules, liking: Mapping[Card, float], table: Cards, cards: Iterable[Card]
) -> dict[Card, list[Cards]]:
    """For each card, its most liked capture of each kind; or the empty set, if it has none."""
    sets = _best_sets(rules, liking, table)

    def captures(value: int) -> list[Cards]:
        same: list[Cards] = [(card,) for card in table if VALUE[card] == value]
        if value == 1 and rules.asso != "no" and not same:
            return [table]
        found = []
        if rules.capture != "fifteen":
            may_sum = not rules.single_captures and (rules.any_sum or not same)
            found = [sets[value]] if may_sum and value in sets else same
        if rules.capture != "sum" and FIFTEEN - value in sets:
            found = [*found, sets[FIFTEEN - value]]
        return found or [()]

    by_value = {value: captures(value) for value in range(1, 11)}
    return {card: by_value[VALUE[card]] for card in cards}
