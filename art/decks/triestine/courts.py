"""The courts of Trieste, each named on a band."""

from art.parts.busts import (
    Dress,
    armour,
    brocade_yoke,
    ermine_cape,
    ermine_stole,
    flat_collar,
    frogging,
    king,
    lacing,
    page,
    rider,
    ruff,
    sign_in_hand,
    with_head,
)
from art.parts.faces import Face, View
from art.parts.features import Eyes, Nose
from art.parts.hair import Beard, Cut, Moustache
from art.parts.hats import TURBAN, arched_crown, beret, bonnet, broad_hat, helmet, leafy_crown
from art.parts.inks import AMBER, BLUE, BROWN, CHESTNUT, GOLD, GREEN, GREY, RED, SKY, SLATE, WHITE
from art.parts.ornaments import lettering
from art.pen.brushes import shape
from art.pen.placing import moved

_RANKS = {"J": "FANTE", "Q": "CAVAL", "K": "RE"}
_SUITS = {"D": "DANARI", "C": "COPPE", "S": "SPADE", "B": "BASTONI"}


def _figures() -> dict[str, str]:
    on_foot = {
        "KD": with_head(
            king(Dress(GREEN, RED, GOLD), ermine_stole),
            Face(
                View.TURNED,
                GREY,
                Cut.CROP,
                Nose.BROAD,
                Eyes.CALM,
                Beard.CURLY,
                Moustache.CURLED,
                smile=3,
                old=True,
            ).wearing(arched_crown(RED)),
        ),
        "KC": with_head(
            king(Dress(RED, BLUE, GREEN), ermine_cape),
            Face(
                View.PROFILE, GOLD, Cut.TRESSES, Nose.SNUB, Eyes.WIDE, Beard.ROUND, Moustache.THIN
            ).wearing(arched_crown(BLUE)),
        ),
        "KS": with_head(
            king(Dress(BLUE, GOLD, RED), armour),
            Face(
                View.FRONT,
                BROWN,
                Cut.BOB,
                Nose.HOOKED,
                Eyes.NARROW,
                Beard.SQUARE,
                Moustache.DROOPING,
                frown=6,
            ).wearing(leafy_crown(RED)),
        ),
        "KB": with_head(
            king(Dress(RED, GREEN, BLUE), brocade_yoke),
            Face(
                View.TURNED,
                WHITE,
                Cut.RINGLETS,
                Nose.LONG,
                Eyes.LOWERED,
                Beard.POINTED,
                Moustache.DROOPING,
                frown=-3,
                old=True,
            ).wearing(arched_crown(GREEN)),
            mirror=False,
        ),
        "JD": with_head(
            page(Dress(RED, WHITE, GOLD), frogging, flat_collar()),
            Face(View.PROFILE, BROWN, Cut.CURLS, Nose.STRAIGHT, smile=3).wearing(
                broad_hat(GREEN, RED)
            ),
        ),
        "JC": with_head(
            page(Dress(GREEN, GOLD, RED), lacing, ruff()),
            Face(View.TURNED, GOLD, Cut.WAVES, Nose.SMALL, Eyes.WIDE, frown=-4, jaw=40).wearing(
                beret(BLUE, WHITE)
            ),
        ),
        "JS": with_head(
            page(Dress(BLUE, RED, GREEN), armour, ""),
            Face(
                View.TURNED,
                CHESTNUT,
                Cut.BOB,
                Nose.LONG,
                Eyes.NARROW,
                moustache=Moustache.CURLED,
                frown=5,
            ).wearing(helmet(GOLD)),
        ),
        "JB": with_head(
            page(Dress(BLUE, RED, WHITE), frogging, ruff()),
            Face(View.FRONT, SLATE, Cut.CURLS, Nose.BROAD, smile=4, jaw=50).wearing(
                broad_hat(RED, WHITE)
            ),
        ),
    }
    return {name: figure + sign_in_hand(name[1]) for name, figure in on_foot.items()} | {
        "QD": rider(
            Dress(GREEN, GOLD, RED),
            "D",
            Face(View.TURNED, SLATE, Cut.CROP, Nose.HOOKED, moustache=Moustache.DROOPING).wearing(
                TURBAN
            ),
            CHESTNUT,
            SLATE,
        ),
        "QC": rider(
            Dress(BLUE, WHITE, RED),
            "C",
            Face(View.PROFILE, CHESTNUT, Cut.RINGLETS, Nose.SMALL, Eyes.LOWERED, smile=3).wearing(
                beret(RED, GOLD)
            ),
            WHITE,
            GREY,
        ),
        "QS": rider(
            Dress(SKY, RED, GREEN),
            "S",
            Face(
                View.PROFILE,
                BROWN,
                Cut.BOB,
                Nose.LONG,
                Eyes.NARROW,
                moustache=Moustache.THIN,
                frown=6,
            ).wearing(helmet(RED)),
            GREY,
            WHITE,
        ),
        "QB": rider(
            Dress(RED, GREEN, BLUE),
            "B",
            Face(
                View.TURNED,
                GOLD,
                Cut.BOB,
                Nose.SNUB,
                Eyes.WIDE,
                Beard.GOATEE,
                Moustache.CURLED,
                jaw=47,
            ).wearing(bonnet(BLUE, GOLD, WHITE)),
            AMBER,
            BROWN,
        ),
    }


def _name_band(name: str) -> str:
    words = f"{_RANKS[name[0]]} DI {_SUITS[name[1]]}"
    return shape(WHITE, "M-92 -17H92V0H-92Z") + lettering(words, 0, -4, 13, len(words) * 10)


def halves() -> dict[str, str]:
    return {
        name: moved(figure, 0, -12, 0.9) + _name_band(name) for name, figure in _figures().items()
    }
