"""Each player's place at the table: their lives, their cards, and what they last did."""

from typing import NamedTuple

from django.utils.translation import gettext, gettext_noop, ngettext, pgettext

from games.engine import SeatView
from games.engine.cards import SUITS, Card, Cards, rank, suit
from games.engine.petrangola.hands import HEIGHT
from games.engine.petrangola.moves import KNOCK, LEAVE, parse_swap
from games.engine.petrangola.rules import PetrangolaRules
from games.petrangola.board.hands import worth_name
from games.table.decks import Deck, card_name, rank_sign, the_cards
from games.table.scene import Player, Scene
from games.table.shell import Nameplate, nameplate

BEADS = 3
_LAMPS = {
    "waiting": gettext_noop("waiting"),
    "turn": gettext_noop("to play"),
    "knocked": gettext_noop("knocked first"),
    "out": gettext_noop("out"),
}


class Chip(NamedTuple):
    """A card where there is no room to draw one."""

    card: Card
    suit: str
    sign: str


def _chips(deck: Deck, cards: Cards) -> list[Chip]:
    return [Chip(card, suit(card), rank_sign(deck, card)) for card in cards]


class LastSwap(NamedTuple):
    deck: Deck
    move: str

    @property
    def took(self) -> list[Chip]:
        return _chips(self.deck, parse_swap(self.move).takes)

    @property
    def gave(self) -> list[Chip]:
        return _chips(self.deck, parse_swap(self.move).gives)

    @property
    def spoken(self) -> str:
        swap = parse_swap(self.move)
        return gettext("took %(taken)s for %(given)s") % {
            "taken": the_cards(self.deck, swap.takes),
            "given": the_cards(self.deck, swap.gives),
        }


class Place(NamedTuple):
    """A fragment's argument, so whatever is slow to work out is a property."""

    player: Player
    nameplate: Nameplate
    deck: Deck
    lives: int
    lamp: str = "waiting"
    deals: bool = False
    holds_cards: bool = False
    knock: str = ""
    """`first` if they began the last lap, `later` if they kept their cards during it."""
    swap: LastSwap | None = None
    hand: Cards = ()
    """Empty while it lies face down."""
    worth: str = ""
    standing: int = 0
    """After the showdown: 1 for the best hand. Level hands share a number."""
    fate: str = ""
    """After the showdown: `loses`, `gains`, or empty."""

    @property
    def beads(self) -> int:
        return min(self.lives, BEADS)

    @property
    def chips(self) -> list[Chip]:
        return _chips(self.deck, self.hand)

    @property
    def card_names(self) -> list[str]:
        return [card_name(self.deck, card) for card in self.hand]

    @property
    def note(self) -> str:
        if self.knock == "first":
            return pgettext("said by the player who knocks", "Knock!")
        return pgettext("a player keeps their cards", "Keeps") if self.knock else ""

    @property
    def spoken(self) -> str:
        lives = ngettext("%(count)d life", "%(count)d lives", self.lives) % {"count": self.lives}
        return f"{lives}, {gettext(_LAMPS[self.lamp])}"


def places_of(scene: Scene, rules: PetrangolaRules, deck: Deck) -> list[Place]:
    """By seat."""
    view = scene.view
    if view is None:
        return [Place(each, nameplate(each, scene), deck, rules.lives) for each in scene.players]
    hands, results = _visible_hands(scene, view), _results(view)
    knocks, swaps = _last_moves(view)
    places = []
    for player, lives in zip(scene.players, view["lives"], strict=True):
        seat = player.number
        hand = hands.get(seat, ())
        standing, fate = results.get(seat, (0, ""))
        place = Place(
            player,
            nameplate(player, scene),
            deck,
            lives,
            lamp=_lamp(view, seat),
            deals=seat == view["dealer"],
            holds_cards=lives > 0,
            knock=knocks.get(seat, ""),
            swap=LastSwap(deck, swaps[seat]) if seat in swaps else None,
            hand=tuple(sorted(hand, key=_order) if scene.preferences.sorted_hand else hand),
            worth=worth_name(rules, deck, hand) if hand else "",
            standing=standing,
            fate=fate,
        )
        places.append(place)
    return places


def _lamp(view: SeatView, seat: int) -> str:
    if not view["lives"][seat]:
        return "out"
    if seat == view["turn"]:
        return "turn"
    return "knocked" if seat == view["knocker"] else "waiting"


def _visible_hands(scene: Scene, view: SeatView) -> dict[int, Cards]:
    hands = dict(enumerate(scene.open_hands))
    if scene.me and view["hand"]:
        hands[scene.me.number] = view["hand"]
    if view["sheet"]:
        hands |= {row["seat"]: row["cards"] for row in view["sheet"]["hands"]}
    return hands


def _results(view: SeatView) -> dict[int, tuple[int, str]]:
    """The standing and the fate of each seat that was in the showdown."""
    rows = view["sheet"]["hands"] if view["sheet"] else []
    worths = [(row["kind"], row["value"]) for row in rows]
    fates = {1: "gains", 0: "", -1: "loses"}
    return {
        row["seat"]: (worths.index(worth) + 1, fates[row["gains"] - row["loses"]])
        for row, worth in zip(rows, worths, strict=True)
    }


def _last_moves(view: SeatView) -> tuple[dict[int, str], dict[int, str]]:
    """By seat, the knocks and the latest swaps. The showdown clears both."""
    knocks, swaps = {}, {}
    for entry in () if view["sheet"] else view["moves"]:
        seat, move = entry["seat"], entry["move"]
        if move == KNOCK:
            knocks[seat] = "first" if seat == view["knocker"] else "later"
        elif move != LEAVE:
            swaps[seat] = move
    return knocks, swaps


def _order(card: Card) -> tuple[int, int]:
    return SUITS.index(suit(card)), HEIGHT[rank(card)]
