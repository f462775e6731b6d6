"""Each player's edge of the table, and all that lies there."""

from dataclasses import dataclass
from typing import NamedTuple, cast

from games.engine import SeatView
from games.engine.cards import Cards
from games.engine.scopa.moves import effects
from games.engine.scopa.rules import ScopaRules
from games.scopa.board.plays import Accusa, LastPlay, outcome_of
from games.table.decks import Deck
from games.table.scene import Player, Scene
from games.table.shell import Nameplate, nameplate

# Clockwise from the viewer, so the next to play sits on the left.
_EDGES = {
    2: ("near", "far"),
    3: ("near", "left", "right"),
    4: ("near", "left", "far", "right"),
    6: ("near", "left low", "left high", "far", "right high", "right low"),
}


class Plate(NamedTuple):
    """A player's name and score, and what is pinned beside them."""

    nameplate: Nameplate
    points: int
    is_partner: bool
    has_played: bool
    accusa: Accusa | None


class OtherHand(NamedTuple):
    """A hand that the viewer does not hold."""

    shown: Cards
    hidden: int

    @property
    def backs(self) -> range:
        return range(self.hidden)


@dataclass(slots=True)
class Place:
    """Its numbers are text, because a template would spend time localising them."""

    seat: str
    edge: str
    team: str
    """`us` or `them`."""
    to_play: bool
    plate: Plate
    other_hand: OtherHand | None = None
    is_dealer: bool = False
    scope: Cards = ()
    last_play: LastPlay | None = None
    last_ply: str = ""
    """Which play of the deal that was, from 1."""


def places(scene: Scene, deck: Deck) -> list[Place]:
    """In playing order from the near edge."""
    view, near = scene.view, scene.around[0]
    plays = effects(cast("ScopaRules", scene.rules), view) if view else []
    latest = {seat: (ply, play, effect) for ply, (seat, play, effect) in enumerate(plays, 1)}
    played = {play.card for _seat, play, _effect in plays}
    mine, *edges = _EDGES[len(scene.players)]
    if scene.preferences.anticlockwise:
        edges.reverse()
    around = []
    for player, edge in zip(scene.around, (mine, *edges), strict=True):
        seat, ours = player.number, player.side == near.side
        accusa = _accusa_in_hand(view, player, deck, played) if view else None
        plate = Plate(
            nameplate(player, scene),
            points=view["totals"][player.side] if view else 0,
            is_partner=ours and scene.me is not None and not player.is_me,
            has_played=seat in latest,
            accusa=accusa,
        )
        place = Place(str(seat), edge, "us" if ours else "them", scene.turn == seat, plate)
        if view:
            declared = tuple(card for card in accusa.cards if card not in played) if accusa else ()
            place.other_hand = _other_hand(scene, view, seat, declared)
            place.is_dealer = view["dealer"] == seat
            place.scope = tuple(view["scope"][seat])
        if seat in latest:
            ply, play, effect = latest[seat]
            place.last_play = LastPlay(deck, player.name, str(play), outcome_of(effect))
            place.last_ply = str(ply)
        around.append(place)
    return around


def _accusa_in_hand(view: SeatView, player: Player, deck: Deck, played: set[str]) -> Accusa | None:
    """An accusa is shown until its last card has been played."""
    for accusa in reversed(view["accuse"]):
        if accusa["seat"] == player.number and not played.issuperset(accusa["cards"]):
            return Accusa(deck, player.name, tuple(accusa["cards"]), accusa["points"])
    return None


def _other_hand(scene: Scene, view: SeatView, seat: int, declared: Cards) -> OtherHand | None:
    if seat == (scene.around[0].number if scene.open_hands else view["seat"]):
        return None
    shown = tuple(scene.open_hands[seat]) if scene.open_hands else declared
    return OtherHand(shown, view["hand_sizes"][seat] - len(shown))
