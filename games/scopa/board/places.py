"""Each player's edge of the table, and all that lies there."""

from dataclasses import dataclass
from typing import cast

from django.utils.safestring import SafeString

from games.engine import SeatView
from games.engine.cards import Cards
from games.engine.scopa.moves import Effect, effects
from games.engine.scopa.rules import ScopaRules
from games.scopa.board import pieces
from games.scopa.board.pack import Pack
from games.scopa.board.pieces import NOTHING
from games.table.scene import Player, Scene

# Clockwise from the viewer, so the next to play sits on the left.
_EDGES = {
    2: ("near", "far"),
    3: ("near", "left", "right"),
    4: ("near", "left", "far", "right"),
    6: ("near", "left low", "left high", "far", "right high", "right low"),
}


@dataclass(slots=True)
class Place:
    player: Player
    seat: str
    classes: str
    to_play: bool
    score: SafeString
    role: SafeString = NOTHING
    backs: SafeString = NOTHING
    shown: SafeString = NOTHING
    accusa: SafeString = NOTHING
    stock: SafeString = NOTHING
    scope: SafeString = NOTHING
    eye: SafeString = NOTHING
    last_play: SafeString = NOTHING


def places(scene: Scene, pack: Pack) -> list[Place]:
    players, view = scene.around, scene.view
    around = []
    for player, edge in zip(players, _EDGES[len(players)], strict=True):
        ours, to_play = player.side == players[0].side, scene.turn == player.number
        classes = f"{edge} {'us' if ours else 'them'}{' to-play' if to_play else ''}"
        score = pieces.score(pack, view["totals"][player.side] if view else 0)
        place = Place(player, str(player.number), classes, to_play, score)
        if ours and scene.me and not player.is_me:
            place.role = pieces.partner(pack)
        around.append(place)
    if view:
        plays = effects(cast("ScopaRules", scene.rules), view)
        latest = {seat: (ply, str(play), done) for ply, (seat, play, done) in enumerate(plays, 1)}
        played = {play.card for _seat, play, _done in plays}
        for place in around:
            seat, name = place.player.number, place.player.name
            _show_hand(place, scene, view, pack, played)
            place.scope = pieces.scope(pack, tuple(view["scope"][seat]))
            if view["dealer"] == seat:
                place.stock = pieces.stock(pack, view["stock"])
            if seat in latest:
                ply, move, done = latest[seat]
                place.eye = pieces.eye(pack, name)
                place.last_play = pieces.last_play(pack, seat, name, ply, move, outcome_of(done))
    return around


def _show_hand(place: Place, scene: Scene, view: SeatView, pack: Pack, played: set[str]) -> None:
    seat = place.player.number
    shown: Cards = ()
    for accusa in view["accuse"]:
        cards = tuple(accusa["cards"])
        if accusa["seat"] == seat and (held := tuple(c for c in cards if c not in played)):
            shown = held
            place.accusa = pieces.accusa(pack, place.player.name, cards, accusa["points"])
    if scene.open_hands:
        shown = tuple(scene.open_hands[seat])
    in_the_near_hand = seat == (scene.around[0].number if scene.open_hands else view["seat"])
    if not in_the_near_hand:
        place.shown = pieces.shown(pack, shown)
        place.backs = pieces.backs(pack, view["hand_sizes"][seat] - len(shown))


def outcome_of(done: Effect) -> str:
    return "scopa" if done.scopa else "takes" if done.won else "lays"
