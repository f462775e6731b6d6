"""The upper half of each double-headed court card."""

from art.decks.francesi import dress, heads
from art.decks.francesi.dress import Livery
from art.decks.francesi.emblems import EMBLEMS, ORB
from art.decks.francesi.palette import BLUE, GOLD, GREEN, NAVY, RED, WHITE
from art.pen.brushes import braid, inked, line, shape
from art.pen.placing import place, transformed

LIVERIES = {
    "KD": Livery(RED, NAVY, "star"),
    "QD": Livery(RED, GREEN, "star"),
    "JD": Livery(BLUE, RED, "star"),
    "KC": Livery(RED, BLUE, "lily"),
    "QC": Livery(RED, BLUE, "lily"),
    "JC": Livery(RED, NAVY, "lily"),
    "KS": Livery(BLUE, RED, "lily"),
    "QS": Livery(NAVY, BLUE, "lily"),
    "JS": Livery(NAVY, BLUE, "star"),
    "KB": Livery(GREEN, RED, "star"),
    "QB": Livery(GREEN, NAVY, "star"),
    "JB": Livery(GREEN, RED, "lily"),
}
LOOKING_RIGHT = {"KS", "KD", "QD", "QB", "JS", "JB"}


def forearm(colour: str) -> str:
    return (
        shape(colour, "M-19 6L-6 18L-9 22H-33Q-29 12 -19 6Z")
        + line("M-24 16L-19 21", 1.6, GOLD)
        + braid(WHITE, RED, "M-18 6L-7 17", 4.2)
    )


def other_hand(name: str, colour: str) -> str:
    sleeve = shape(colour, "M11 -6Q28 -7 36 12H10Z") + braid(WHITE, RED, "M12 -5L11 9", 4)
    orb = transformed("translate(-3 -14)scale(1.1)", ORB) if name in {"KC", "KD"} else ""
    return orb + place("palm", 0, 0) + sleeve


def half(name: str) -> str:
    rank, suit = name[0], name[1]
    livery = LIVERIES[name]
    body = {"K": dress.king, "Q": dress.queen, "J": dress.jack}[rank](suit, livery)
    head = {"K": heads.king, "Q": heads.queen, "J": heads.jack}[rank](suit)
    if rank == "J":
        head += dress.collar(suit)
    side = -1 if name in LOOKING_RIGHT else 1
    # The body leans away from the index; with its twin, the lean makes one continuous line.
    lean, head_x, hand_x, sign_x = (-15, 117, 167, 64) if side < 0 else (-9, 106, 60, 167)
    resting = other_hand(name, livery.coat) if name in {"KC", "KD", "QS", "QC", "QB", "JC"} else ""
    held = EMBLEMS[name] + place("fist", 0, 0) + forearm(livery.lining)
    return place(suit, sign_x, 31, 0.31) + inked(
        1.1,
        transformed(f"translate(100 141)skewX({lean})scale({side} 1)", body),
        transformed(f"translate({head_x} 60)scale({side} 1)", head),
        transformed(f"translate({102 + side * 26} 125)scale({side} 1)", resting),
        transformed(f"translate({hand_x} 116)", held),
    )


def belt(name: str) -> str:
    return inked(
        1.1, braid(GOLD, LIVERIES[name].lining, "M23 141H177", 7), place("briar", 100, 141, 0.8)
    )
