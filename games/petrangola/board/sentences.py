"""What the board says: what has happened, who is to play, and how the showdown went."""

from functools import lru_cache
from typing import Any

from django.utils.translation import get_language, gettext, ngettext

from core.lists import listed
from games.engine import SeatView
from games.engine.petrangola.moves import KNOCK, LEAVE
from games.petrangola.board.places import LastSwap, Place
from games.table.decks import Deck
from games.table.scene import Scene


def prompt(scene: Scene, view: SeatView, *, my_turn: bool) -> str:
    if my_turn and view["table"]:
        return gettext("Your turn: choose three cards to keep")
    if my_turn:
        return gettext("Do you want to knock with these cards?")
    if view["turn"] is None:
        return ""
    name = {"name": scene.players[view["turn"]].name}
    if view["table"]:
        return gettext("%(name)s to play") % name
    return gettext("%(name)s deals, and may knock") % name


def news(scene: Scene, view: SeatView, deck: Deck) -> str:
    """What has just happened, for a screen reader."""
    if not view["moves"]:
        return gettext("%(name)s deals.") % {"name": scene.players[view["dealer"]].name}
    seat, move = view["moves"][-1]["seat"], view["moves"][-1]["move"]
    name = {"name": scene.players[seat].name}
    if move == LEAVE:
        return gettext("%(name)s puts the dealt cards on the table.") % name
    if move != KNOCK:
        swapped = f"{name['name']} {_spoken(LastSwap(deck, move), get_language())}."
        if seat != view["knocker"]:
            return swapped
        return swapped + " " + gettext("%(name)s knocks: this is the last lap.") % name
    if seat == view["knocker"]:
        return gettext("%(name)s knocks: this is the last lap.") % name
    return gettext("%(name)s keeps their cards.") % name


@lru_cache(maxsize=256)
def _spoken(swap: LastSwap, language: str) -> str:
    """Remembered, because everybody at the table is told of the same swap."""
    return swap.spoken


def verdict(sheet: dict[str, Any], places: list[Place], me: Place | None) -> str:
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


def before_the_guide() -> str:
    return gettext("Deal the cards: each turn of the first hand will be explained here.")


def advice(view: SeatView, worth: str) -> list[str]:
    """For a beginner's first hand."""
    if view["sheet"]:
        return [
            gettext("All hands are shown. The worst costs a life, and the last one alive wins.")
        ]
    said = [gettext("You hold %(worth)s. Only cards of one suit add up.") % {"worth": worth}]
    if not view["table"]:
        said.append(gettext("The dealer may keep their cards and knock, or take three new ones."))
    elif view["knocker"] is None:
        said.append(gettext("Keep the best three of the six. With 20 or so, think of knocking."))
    else:
        said.append(gettext("Somebody has knocked, so everybody else has one last turn."))
    return said
