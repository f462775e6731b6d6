"""`{% faces cards %}`: Scopa's cards, with their values, drawn with the context's `deck`."""

from django import template
from django.utils.safestring import SafeString

from games.engine.cards import Card, Cards
from games.scopa.board import CORNERS
from games.table import faces as table_faces

register = template.Library()


@register.simple_tag(takes_context=True)
def face(context: template.Context, card: Card) -> SafeString:
    return table_faces.face(context["deck"], card, CORNERS[card])


@register.simple_tag(takes_context=True)
def faces(context: template.Context, cards: Cards) -> SafeString:
    return SafeString("".join(face(context, card) for card in cards))


@register.filter
def value(card: Card) -> str:
    return CORNERS[card]
