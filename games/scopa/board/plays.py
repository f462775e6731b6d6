"""A play and an accusa, as the board shows them and as a screen reader says them."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.cards import Cards
from games.engine.scopa.moves import Effect, parse_play
from games.table.decks import Deck, card_names, the_card, the_cards


class Accusa(NamedTuple):
    deck: Deck
    name: str
    cards: Cards
    points: int

    @property
    def spoken(self) -> str:
        cards = card_names(self.deck, self.cards)
        return ngettext(
            "%(name)s declares %(cards)s for %(points)s point.",
            "%(name)s declares %(cards)s for %(points)s points.",
            self.points,
        ) % {"name": self.name, "cards": cards, "points": self.points}


class LastPlay(NamedTuple):
    deck: Deck
    name: str
    move: str
    outcome: str
    """`lays`, `takes` or `scopa`."""

    @property
    def cards(self) -> Cards:
        card, takes = parse_play(self.move)
        return (card, *takes)

    @property
    def spoken(self) -> str:
        card, takes = parse_play(self.move)
        words = {"name": self.name, "card": the_card(self.deck, card)}
        if takes:
            words["cards"] = the_cards(self.deck, takes)
            said = _("%(name)s plays %(card)s and takes %(cards)s.") % words
        elif self.outcome == "lays":
            said = _("%(name)s plays %(card)s.") % words
        else:
            said = _("%(name)s plays %(card)s, which takes itself.") % words
        return said + " " + _("Scopa!") if self.outcome == "scopa" else said


def outcome_of(effect: Effect) -> str:
    return "scopa" if effect.scopa else "takes" if effect.won else "lays"
