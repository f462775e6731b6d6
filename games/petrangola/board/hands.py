"""What a hand is worth in words, and the hands that a player may choose between."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from django.utils.translation import gettext, ngettext

from games.engine.cards import SUITS, Card, Cards
from games.engine.petrangola.hands import HEIGHT, Kind, worth
from games.engine.petrangola.moves import KNOCK, Swap, knocks
from games.engine.petrangola.rules import PetrangolaRules
from games.table.decks import Deck, rank_name

_RANK_AT = {height: name for name, height in HEIGHT.items()}


class Keep(NamedTuple):
    """One of the ways to keep three cards out of six."""

    cards: str
    move: str
    worth: str
    also_knocks: bool = False


def worth_name(rules: PetrangolaRules, deck: Deck, hand: Sequence[Card]) -> str:
    kind, value = worth(rules, hand)
    if kind == Kind.PUNTI:
        return ngettext("%(count)d point", "%(count)d points", value) % {"count": value}
    if kind == Kind.PETRANGOLONE:
        return "Petrangolone"
    top = {"rank": rank_name(deck, _RANK_AT[value] + SUITS[0])}
    if kind == Kind.TRIS:
        return gettext("Tris (%(rank)s)") % top
    return gettext("Petrangola (%(rank)s)") % top


def keeps_of(
    rules: PetrangolaRules, deck: Deck, hand: Cards, table: Sequence[Card], *, is_open: bool = False
) -> list[Keep]:
    """`is_open` is whether nobody has knocked yet."""
    keeps = []
    for kept in dict.fromkeys(combinations(sorted((*hand, *table)), 3)):
        gives, takes = Counter(hand) - Counter(kept), Counter(kept) - Counter(hand)
        move = str(Swap((*gives.elements(),), (*takes.elements(),))) if gives else KNOCK
        also_knocks = is_open and bool(gives) and knocks(rules, move)
        keeps.append(Keep(" ".join(kept), move, worth_name(rules, deck, kept), also_knocks))
    return keeps
