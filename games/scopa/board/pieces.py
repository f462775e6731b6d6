"""Small pieces of the board as HTML. Most recur from frame to frame, so they are remembered."""

from collections.abc import Iterable
from functools import lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from core.lists import listed
from games.engine.cards import Card, Cards
from games.engine.scopa.moves import parse_play
from games.scopa.board.pack import Pack
from games.table.decks import the_card

NOTHING = SafeString("")
_remembered = lru_cache(maxsize=1024)
# They lie in a heap with its count on top, so any more would be out of sight.
_SCOPE_DRAWN = 4
_CARD = '<button type="button" id="{0}-{1}" class="{0}"{2}>{3}</button>'


def join(pieces: Iterable[SafeString]) -> SafeString:
    return SafeString("".join(pieces))


@_remembered
def laid(pack: Pack, card: Card) -> SafeString:
    return format_html(_CARD, "laid", card, "", pack.face(card))


@_remembered
def held(pack: Pack, card: Card, plays: str = "", reason: str = "") -> SafeString:
    """`plays` are the card's legal moves, separated by spaces."""
    choices = format_html(' data-plays="{}" data-reason="{}"', plays, reason) if plays else ""
    return format_html(_CARD, "held", card, choices, pack.face(card))


@_remembered
def backs(pack: Pack, count: int) -> SafeString:
    label = ngettext("%(count)s card", "%(count)s cards", count) % {"count": count}
    html = '<span class="backs" role="img" aria-label="{}">{}</span>'
    return format_html(html, label, pack.backs(count)) if count else NOTHING


@_remembered
def shown(pack: Pack, cards: Cards) -> SafeString:
    return format_html('<span class="shown">{}</span>', pack.faces(cards)) if cards else NOTHING


@_remembered
def stock(pack: Pack, count: int) -> SafeString:
    label = ngettext(
        "Dealer, %(count)s card in the stock", "Dealer, %(count)s cards in the stock", count
    ) % {"count": count}
    top = pack.backs(1) if count else SafeString("<i></i>")
    html = '<span class="stock" role="img" aria-label="{}">{}<b>{}</b></span>'
    return format_html(html, label, top, count)


@_remembered
def scope(pack: Pack, cards: Cards) -> SafeString:
    count = len(cards)
    label = ngettext("%(count)s scopa", "%(count)s scope", count) % {"count": count}
    tally = format_html("<b>{}</b>", count) if count > 1 else ""
    html = '<span class="scope" role="img" aria-label="{}">{}{}</span>'
    return format_html(html, label, pack.faces(cards[-_SCOPE_DRAWN:]), tally) if cards else NOTHING


@_remembered
def score(pack: Pack, points: int) -> SafeString:
    label = ngettext("%(count)s point", "%(count)s points", points) % {"count": points}
    return format_html('<b class="score" role="img" aria-label="{}">{}</b>', label, points)


@_remembered
def partner(pack: Pack) -> SafeString:
    return format_html("<small>{}</small>", _("partner"))


@_remembered
def eye(pack: Pack, name: str) -> SafeString:
    label = _("Last play of %(name)s") % {"name": name}
    html = '<button type="button" class="eye" data-rapid aria-label="{}"></button>'
    return format_html(html, label)


@_remembered
def accusa(pack: Pack, name: str, cards: Cards, points: int) -> SafeString:
    said = ngettext(
        "%(name)s declares %(cards)s for %(points)s point.",
        "%(name)s declares %(cards)s for %(points)s points.",
        points,
    ) % {"name": name, "cards": pack.spoken(cards), "points": points}
    html = '<b class="accusa" role="img" aria-label="{0}" data-declared="{0}">+{1}</b>'
    return format_html(html, said, points)


def say_play(pack: Pack, name: str, move: str, outcome: str) -> str:
    """`outcome` is `lays`, `takes` or `scopa`."""
    card, takes = parse_play(move)
    words = {"name": name, "card": the_card(pack.deck, card)}
    if takes:
        words["cards"] = listed(the_card(pack.deck, taken) for taken in takes)
        said = _("%(name)s plays %(card)s and takes %(cards)s.") % words
    elif outcome == "lays":
        said = _("%(name)s plays %(card)s.") % words
    else:
        said = _("%(name)s plays %(card)s, which takes itself.") % words
    return said + " " + _("Scopa!") if outcome == "scopa" else said


@_remembered
def last_play(pack: Pack, seat: int, name: str, ply: int, move: str, outcome: str) -> SafeString:
    card, takes = parse_play(move)
    return format_html(
        '<div class="last-play" data-by="{}" data-ply="{}" data-move="{}" data-outcome="{}">'
        "{}<p>{}</p></div>",
        *(seat, ply, move, outcome, pack.faces((card, *takes))),
        say_play(pack, name, move, outcome),
    )
