"""The twelve full-length figures: who wears what, and how each stands."""

from dataclasses import dataclass

from art.decks.toscane import dress, emblems, heads
from art.decks.toscane.arms import AKIMBO, AT_HEART, AT_WAIST, LOWERED, OFFERING, RAISED, Pose, arm
from art.decks.toscane.palette import (
    AUBURN,
    AZURE,
    BLOND,
    CHESTNUT,
    CRIMSON,
    GOLD,
    INDIGO,
    LINEN,
    OLIVE,
    PLUM,
    ROSE,
    SAND,
    SILVER,
    SKY,
)
from art.pen.brushes import inked, wash
from art.pen.placing import transformed


@dataclass(frozen=True, slots=True)
class Figure:
    cloth: str
    trim: str
    hair: str
    left: tuple[Pose, str]
    """The arm on the card's left, and what it holds."""
    right: tuple[Pose, str]
    looks_right: bool = False


FIGURES = {
    "JD": Figure(CRIMSON, GOLD, BLOND, (RAISED, emblems.BANNER), (AKIMBO, "")),
    "QD": Figure(CRIMSON, SAND, BLOND, (AT_WAIST, ""), (RAISED, emblems.MIRROR), True),
    "KD": Figure(CRIMSON, GOLD, AUBURN, (RAISED, emblems.LILY_SCEPTRE), (LOWERED, emblems.CHARTER)),
    "JC": Figure(
        CRIMSON,
        AZURE,
        CHESTNUT,
        (AKIMBO, ""),
        (RAISED, transformed("scale(-1.15 1.15)", emblems.FALCON)),
        True,
    ),
    "QC": Figure(CRIMSON, SKY, BLOND, (RAISED, emblems.ROSE_STEM), (AT_HEART, "")),
    "KC": Figure(
        CRIMSON, AZURE, SILVER, (RAISED, emblems.CROSS_SCEPTRE), (OFFERING, emblems.ORB), True
    ),
    "JS": Figure(INDIGO, AZURE, AUBURN, (RAISED, emblems.HALBERD), (LOWERED, emblems.SHIELD)),
    "QS": Figure(INDIGO, SKY, CHESTNUT, (RAISED, emblems.FAN), (AT_WAIST, "")),
    "KS": Figure(AZURE, PLUM, CHESTNUT, (RAISED, emblems.SWORD), (AKIMBO, "")),
    "JB": Figure(OLIVE, GOLD, CHESTNUT, (AT_WAIST, ""), (OFFERING, emblems.HORN), True),
    "QB": Figure(OLIVE, ROSE, AUBURN, (AT_HEART, ""), (OFFERING, emblems.IRIS), True),
    "KB": Figure(OLIVE, INDIGO, BLOND, (OFFERING, emblems.MACE), (LOWERED, emblems.SHIELD)),
}
CLOAKS = {"D": AZURE, "C": OLIVE, "S": CRIMSON, "B": PLUM}


def figure(name: str) -> str:
    rank, suit = name[0], name[1]
    who = FIGURES[name]
    turned = f"scale({-1 if who.looks_right else 1} 1)"

    def head(shapes: str) -> str:
        return transformed(
            turned + f"translate(-1 {60 if rank == 'Q' else 58})scale(1.14)rotate(-3)", shapes
        )

    def arms(sleeve: str, slash: str) -> str:
        left, right = (
            arm(pose, sleeve, who.cloth, slash, held) for pose, held in (who.left, who.right)
        )
        return left + transformed("scale(-1 1)", right)

    if rank == "J":
        body = transformed(turned, dress.page(suit, who.cloth, who.trim, CLOAKS[suit]))
        layers = [
            body,
            arms(who.trim, LINEN),
            head(heads.page(suit, who.hair, who.cloth, who.trim)),
        ]
    elif rank == "Q":
        body = transformed(
            turned, dress.veil() if suit in "DS" else "", dress.lady(suit, who.cloth, who.trim)
        )
        face = head(heads.lady(suit, who.hair, AZURE if suit in "DC" else CRIMSON))
        layers = [body, face, transformed(turned, dress.neckline()), arms(who.trim, LINEN)]
    else:
        body = dress.sovereign(suit, who.cloth, who.trim)
        layers = [
            body,
            arms(who.trim, GOLD),
            dress.tippet(who.trim),
            head(heads.sovereign(suit, who.hair, CRIMSON)),
        ]
    shadow = wash("M-46 278a50 6 0 1 0 100 0a50 6 0 1 0 -100 0", opacity=0.18)
    return inked(0.9, transformed("translate(99 0)", shadow, *layers))
