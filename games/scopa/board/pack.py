"""The cards as this player sees and hears them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.engine.cards import Card
from games.engine.scopa.moves import VALUE
from games.table import faces
from games.table.decks import Deck, card_names, deck_for
from games.table.scene import Scene

CORNERS = {card: str(value) for card, value in VALUE.items()}
_BACK = '<span class="card back"><svg viewBox="0 0 200 {}"><use href="#a-back"/></svg></span>'


class Pack(NamedTuple):
    deck: Deck
    language: str

    @staticmethod
    def of(scene: Scene) -> "Pack":
        return Pack(deck_for(scene.preferences.deck), get_language() or "")

    def face(self, card: Card) -> SafeString:
        return faces.face(self.deck, card, CORNERS[card])

    def faces(self, cards: Iterable[Card]) -> SafeString:
        return SafeString("".join(map(self.face, cards)))

    def backs(self, count: int) -> SafeString:
        """They refer to the board's one copy of the design, which keeps a frame small."""
        return SafeString(_BACK.format(self.deck.height) * count)

    def spoken(self, cards: Sequence[Card]) -> str:
        return card_names(self.deck, cards)
