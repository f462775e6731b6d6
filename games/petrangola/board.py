"""Petrangola's board: everything its templates show, worked out from the seat view."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import Any, NamedTuple

from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext, gettext_noop, ngettext, pgettext

from core.lists import listed
from games.engine import SeatView
from games.engine.cards import DECK_52, SUITS, Card, Cards, rank, suit
from games.engine.petrangola.hands import HEIGHT, Kind, worth
from games.engine.petrangola.moves import KNOCK, LEAVE, Swap, parse_swap
from games.engine.petrangola.rules import PetrangolaRules
from games.table.decks import Deck, deck_for, rank_name, rank_sign, the_card
from games.table.scene import Player, Scene

BEADS = 3
_MOST_WITH_ROOM_FOR_CARDS = 6
_RANK_AT = {height: name for name, height in HEIGHT.items()}
_LAMPS = {
    "waiting": gettext_noop("waiting"),
    "turn": gettext_noop("to play"),
    "knocked": gettext_noop("knocked first"),
    "out": gettext_noop("out"),
}


class Keep(NamedTuple):
    """One of the twenty ways to keep three cards out of six."""

    cards: str
    move: str
    worth: str


class LastSwap(NamedTuple):
    took: SafeString
    gave: SafeString
    spoken: str


@dataclass(slots=True)
class Place:
    """A player, as the table shows them."""

    player: Player
    lives: int
    lamp: str = "waiting"
    deals: bool = False
    holds_cards: bool = False
    note: str = ""
    """Their last move, if it was a knock."""
    swap: LastSwap | None = None
    hand: Cards = ()
    """Empty while it lies face down."""
    chips: str = ""
    worth: str = ""
    standing: int = 0
    """After the showdown: 1 for the best hand. Level hands share a number."""
    fate: str = ""
    """After the showdown: `loses`, `gains`, or empty."""

    @property
    def beads(self) -> int:
        return min(self.lives, BEADS)

    @property
    def spoken(self) -> str:
        lives = ngettext("%(count)d life", "%(count)d lives", self.lives) % {"count": self.lives}
        return f"{lives}, {gettext(_LAMPS[self.lamp])}"


def context(scene: Scene) -> dict[str, Any]:
    rules, view, me = scene.rules, scene.view, scene.me
    assert isinstance(rules, PetrangolaRules)
    deck = deck_for(scene.preferences.deck, rules.cards())
    places = _places(scene, rules, deck)
    others = [places[player.number] for player in scene.around if not player.is_me]
    board: dict[str, Any] = {
        "mine": places[me.number] if me else None,
        "edges": _edges(others),
        "crowd": "few" if len(others) <= 3 else "some" if len(others) <= 6 else "many",
        "room_for_cards": len(others) <= _MOST_WITH_ROOM_FOR_CARDS,
    }
    if view is None:
        return board

    hand = places[me.number].hand if me else ()
    my_turn = bool(scene.live and view["legal"] and me and not me.resigned)
    to_play = None if view["turn"] is None else scene.players[view["turn"]]
    knocker = None if view["knocker"] is None else scene.players[view["knocker"]]
    you = None if scene.is_replay else board["mine"]
    return board | {
        "hand": hand,
        "playing": bool(scene.live and hand and to_play),
        "has_showdown": bool(view["sheet"] or (scene.live and scene.live.deal_count > 1)),
        "to_play": to_play,
        "last_lap": knocker if to_play else None,
        "dealer_question": my_turn and not view["table"],
        "keeps": _keeps(rules, deck, hand, view["table"]) if my_turn and view["table"] else [],
        "last_move": view["moves"][-1] if view["moves"] else None,
        "news": _news(scene, view, deck),
        "ranking": [places[row["seat"]] for row in view["sheet"]["hands"]] if view["sheet"] else [],
        "verdict": _verdict(view["sheet"], places, you) if view["sheet"] else "",
    }


def _places(scene: Scene, rules: PetrangolaRules, deck: Deck) -> list[Place]:
    view = scene.view
    if view is None:
        return [Place(player, rules.lives) for player in scene.players]
    places = [Place(*each) for each in zip(scene.players, view["lives"], strict=True)]
    places[view["dealer"]].deals = True
    if view["knocker"] is not None:
        places[view["knocker"]].lamp = "knocked"
    if view["turn"] is not None:
        places[view["turn"]].lamp = "turn"

    hands = dict(enumerate(scene.open_hands))
    if scene.me and view["hand"]:
        hands[scene.me.number] = view["hand"]
    if view["sheet"]:
        worths = [(row["kind"], row["value"]) for row in view["sheet"]["hands"]]
        for row, held in zip(view["sheet"]["hands"], worths, strict=True):
            places[row["seat"]].standing = worths.index(held) + 1
            hands[row["seat"]] = row["cards"]
            change = row["gains"] - row["loses"]
            places[row["seat"]].fate = {1: "gains", 0: "", -1: "loses"}[change]
    else:
        _note_last_moves(places, view, deck)

    for number, place in enumerate(places):
        place.holds_cards = place.lives > 0
        if not place.lives:
            place.lamp = "out"
        if hand := hands.get(number):
            place.hand = tuple(sorted(hand, key=_order) if scene.preferences.sorted_hand else hand)
            place.worth = worth_name(rules, deck, hand)
            place.chips = format_html_join(
                "",
                '<i data-card="{}">{}</i>',
                ((card, _initial(deck, card)) for card in place.hand),
            )
    return places


def _note_last_moves(places: list[Place], view: SeatView, deck: Deck) -> None:
    swaps = {}
    for entry in view["moves"]:
        seat, move = entry["seat"], entry["move"]
        if move == KNOCK and seat == view["knocker"]:
            places[seat].note = pgettext("said by the player who knocks", "Knock!")
        elif move == KNOCK:
            places[seat].note = pgettext("a player keeps their cards", "Keeps")
        elif move != LEAVE:
            swaps[seat] = move
    for seat, move in swaps.items():
        places[seat].swap = _last_swap(deck, move, get_language())


@lru_cache(maxsize=1024)
def _last_swap(deck: Deck, move: str, language: str) -> LastSwap:
    swap = parse_swap(move)
    spoken = gettext("took %(taken)s for %(given)s") % {
        "taken": listed(the_card(deck, card) for card in swap.takes),
        "given": listed(the_card(deck, card) for card in swap.gives),
    }
    return LastSwap(_chips(deck, swap.takes), _chips(deck, swap.gives), spoken)


def _chips(deck: Deck, cards: Cards) -> SafeString:
    signs = ((suit(card), _initial(deck, card)) for card in cards)
    return format_html_join("", '<i class="{}">{}</i>', signs)


def _initial(deck: Deck, card: Card) -> str:
    return _signs(deck, get_language())[card]


@lru_cache
def _signs(deck: Deck, language: str) -> dict[Card, str]:
    return {card: rank_sign(deck, card) for card in DECK_52}


def _order(card: Card) -> tuple[int, int]:
    return SUITS.index(suit(card)), HEIGHT[rank(card)]


def _edges(others: list[Place]) -> dict[str, list[Place]]:
    """Clockwise from my left. Only a wide screen seats anybody at the sides."""
    side = (0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3)[len(others)]
    end = len(others) - side
    edges = {"left": others[:side], "top": others[side:end], "right": others[end:]}
    return {edge: places for edge, places in edges.items() if places}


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


def _keeps(rules: PetrangolaRules, deck: Deck, hand: Cards, table: Sequence[Card]) -> list[Keep]:
    keeps = []
    for kept in combinations(sorted((*hand, *table)), 3):
        gives = tuple(card for card in hand if card not in kept)
        takes = tuple(card for card in table if card in kept)
        move = str(Swap(gives, takes)) if gives else KNOCK
        keeps.append(Keep(" ".join(kept), move, worth_name(rules, deck, kept)))
    return keeps


def _news(scene: Scene, view: SeatView, deck: Deck) -> str:
    """What has just happened, for a screen reader."""
    if not view["moves"]:
        return gettext("%(name)s deals.") % {"name": scene.players[view["dealer"]].name}
    seat, move = view["moves"][-1]["seat"], view["moves"][-1]["move"]
    name = {"name": scene.players[seat].name}
    if move == LEAVE:
        return gettext("%(name)s puts the dealt cards on the table.") % name
    if move != KNOCK:
        return f"{name['name']} {_last_swap(deck, move, get_language()).spoken}."
    if seat == view["knocker"]:
        return gettext("%(name)s knocks: this is the last lap.") % name
    return gettext("%(name)s keeps their cards.") % name


def _verdict(sheet: dict[str, Any], places: list[Place], me: Place | None) -> str:
    if sheet["spared"]:
        return gettext("A tie for the last life: nobody loses it, and another hand is dealt.")
    others = [place for place in places if place is not me]
    losers = [place.player.name for place in others if place.fate == "loses"]
    gainers = [place.player.name for place in others if place.fate == "gains"]
    lines = []
    if me and me.fate == "loses":
        lines.append(gettext("You lose a life.") if me.lives else gettext("You are out."))
    if losers:
        line = ngettext("%(names)s loses a life.", "%(names)s lose a life.", len(losers))
        lines.append(line % {"names": listed(losers)})
    if me and me.fate == "gains":
        lines.append(gettext("You gain a life."))
    if gainers:
        line = ngettext("%(names)s gains a life.", "%(names)s gain a life.", len(gainers))
        lines.append(line % {"names": listed(gainers)})
    return " ".join(lines) or gettext("All hands are level: no lives change.")
