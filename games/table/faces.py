"""A card as HTML. `table/cards.css` styles it."""

from functools import lru_cache

from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.engine.cards import Card, rank
from games.table.decks import Deck, card_name, rank_sign

_ART = '<svg viewBox="0 0 200 {}"><use href="{}#c{}"/></svg>'


def face(deck: Deck, card: Card, corner: str = "") -> SafeString:
    """A face-up card. `corner` is its value in the game at hand; by default, its rank."""
    return _face(deck, card, corner, get_language())


@lru_cache(maxsize=4096)
def _face(deck: Deck, card: Card, corner: str, language: str) -> SafeString:
    corner = corner or rank_sign(deck, card)
    badge = "" if deck.has_indices and corner == rank(card) else format_html("<b>{}</b>", corner)
    return format_html(
        '<span class="card" data-card="{}" role="img" aria-label="{}">{}{}</span>',
        card,
        card_name(deck, card),
        format_html(_ART, deck.height, static(deck.sprite), card),
        badge,
    )


@lru_cache
def back(deck: Deck) -> SafeString:
    art = format_html(_ART, deck.height, static(deck.sprite), "back")
    return format_html('<span class="card back" aria-hidden="true">{}</span>', art)
