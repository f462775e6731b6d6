"""What a hand is worth in words, and the hands that a player may choose between."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from django.utils.translation import gettext, ngettext

from games.engine.cards import SUITS, Card, Cards
from games.engine.petrangola.hands import HEIGHT, Kind, worth
from games.engine.petrangola.moves import KNOCK, Swap
from games.engine.petrangola.rules import PetrangolaRules
from games.table.decks import Deck, rank_name

_RANK_AT = {height: name for name, height in HEIGHT.items()}


class Keep(NamedTuple):
    """One of the twenty ways to keep three cards out of six."""

    cards: str
    move: str
    worth: str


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


def keeps_of(rules: PetrangolaRules, deck: Deck, hand: Cards, table: Sequence[Card]) -> list[Keep]:
    keeps = []
    for kept in combinations(sorted((*hand, *table)), 3):
        gives = tuple(card for card in hand if card not in kept)
        takes = tuple(card for card in table if card in kept)
        move = str(Swap(gives, takes)) if gives else KNOCK
        keeps.append(Keep(" ".join(kept), move, worth_name(rules, deck, kept)))
    return keeps
