"""What a move of Petrangola makes of the hand, and what it offers the next player."""

from collections import Counter
from collections.abc import Iterator

from games.coach.reasons import Reason
from games.engine import SeatView
from games.engine.cards import Card, Cards, rank, suit
from games.engine.petrangola.hands import POINTS, Kind, Worth, worth
from games.engine.petrangola.moves import KNOCK, LEAVE, knocks, parse_swap
from games.engine.petrangola.rules import PetrangolaRules

_RICH_TABLE = Worth(Kind.PUNTI, 25)
_HIGH_CARD = 9


def least_mistake(view: SeatView) -> float:
    return 0.05


def find(view: SeatView, played: str, better: str) -> Iterator[Reason]:
    rules = PetrangolaRules(**view["rules"])

    def shown(cards: Cards) -> Reason:
        return {"cards": list(cards), **worth(rules, cards).as_dict()}

    held = shown(view["hand"])
    if not view["table"]:
        yield {"kind": "dealer_kept" if played == KNOCK else "dealer_left", "hand": held}
        return

    (hand, table), (best_hand, best_table) = _after(view, played), _after(view, better)
    is_open = view["knocker"] is None
    if is_open and knocks(rules, played) and not knocks(rules, better):
        yield {"kind": "knocked_soon", "hand": shown(hand)}
    if is_open and better == KNOCK and not knocks(rules, played):
        yield {"kind": "knocked_late", "hand": held}
    if worth(rules, hand) < worth(rules, best_hand):
        kind = "weaker" if is_open else "weaker_at_last"
        yield {"kind": kind, "hand": shown(hand), "better": shown(best_hand)}

    following = rules.next_in_play(view["seats"], view["seat"], tuple(view["lives"]))
    if following == view["knocker"]:
        return
    if worth(rules, table) >= _RICH_TABLE and worth(rules, table) > worth(rules, best_table):
        yield {"kind": "rich_table", "hand": shown(table)}
    known = _picked_up(view, following)
    for card in table:
        if card in view["hand"] and card not in best_table and (fits := _fitting(card, known)):
            yield {"kind": "handed_over", "card": card, "cards": fits}
            return


def _after(view: SeatView, move: str) -> tuple[Cards, Cards]:
    if move == KNOCK:
        return tuple(view["hand"]), tuple(view["table"])
    return parse_swap(move).apply(view["hand"], view["table"])


def _picked_up(view: SeatView, seat: int) -> list[Card]:
    """The cards that everybody saw this seat take, and that it still holds."""
    known: list[Card] = []
    for made in view["moves"]:
        if made["seat"] == seat and made["move"] not in (KNOCK, LEAVE):
            gives, takes = parse_swap(made["move"])
            known = [*(Counter(known) - Counter(gives)).elements(), *takes]
    return known


def _fitting(card: Card, known: list[Card]) -> list[Card]:
    """The known cards with which `card` makes a tris or, being high, adds up."""
    alike = [other for other in known if rank(other) == rank(card)]
    if len(alike) == 2 and len({card, *alike}) == 3:
        return alike
    suited = [other for other in known if suit(other) == suit(card)]
    return suited if POINTS[rank(card)] >= _HIGH_CARD and len(suited) < 3 else []
