"""The courts of Bergamo, whose two halves grow out of each other."""

from art.parts.busts import (
    Dress,
    brocade_yoke,
    ermine_cape,
    ermine_stole,
    flat_collar,
    king,
    lacing,
    lozenges,
    page,
    rider,
    ruff,
    sign_in_hand,
    stripes,
    with_head,
)
from art.parts.faces import Face, View
from art.parts.features import Eyes, Nose
from art.parts.hair import Beard, Cut, Moustache
from art.parts.hats import leafy_crown, soft_cap, spiked_crown, toque
from art.parts.inks import BLUE, BROWN, CHESTNUT, GOLD, GREY, RED, SLATE, WHITE


def halves() -> dict[str, str]:
    on_foot = {
        "KD": with_head(
            king(Dress(RED, BLUE, GOLD), ermine_cape),
            Face(
                View.FRONT,
                GOLD,
                Cut.WAVES,
                Nose.BROAD,
                Eyes.WIDE,
                Beard.ROUND,
                Moustache.CURLED,
                smile=4,
            ).wearing(spiked_crown(RED)),
        ),
        "KC": with_head(
            king(Dress(BLUE, RED, RED), brocade_yoke),
            Face(
                View.TURNED,
                WHITE,
                Cut.LONG,
                Nose.HOOKED,
                Eyes.LOWERED,
                Beard.FORKED,
                Moustache.DROOPING,
                frown=-4,
                old=True,
            ).wearing(leafy_crown(BLUE)),
        ),
        "KS": with_head(
            king(Dress(RED, GOLD, BLUE), ermine_stole),
            Face(
                View.TURNED,
                SLATE,
                Cut.CURLS,
                Nose.LONG,
                Eyes.NARROW,
                Beard.POINTED,
                Moustache.CURLED,
                frown=6,
            ).wearing(spiked_crown(BLUE)),
            mirror=False,
        ),
        "KB": with_head(
            king(Dress(GOLD, RED, BLUE), ermine_cape),
            Face(
                View.PROFILE,
                BROWN,
                Cut.BOB,
                Nose.STRAIGHT,
                Eyes.CALM,
                Beard.SQUARE,
                Moustache.DROOPING,
                old=True,
            ).wearing(leafy_crown(RED)),
        ),
        "JD": with_head(
            page(Dress(BLUE, GOLD, RED), stripes, ruff()),
            Face(View.TURNED, BROWN, Cut.BOB, Nose.SNUB, Eyes.WIDE, smile=4, jaw=47).wearing(
                soft_cap(RED, GOLD)
            ),
        ),
        "JC": with_head(
            page(Dress(RED, BLUE, GOLD), lozenges, ruff()),
            Face(View.PROFILE, GOLD, Cut.RINGLETS, Nose.SMALL, frown=-3, jaw=40).wearing(
                toque(BLUE, RED)
            ),
        ),
        "JS": with_head(
            page(Dress(GOLD, RED, BLUE), lacing, flat_collar()),
            Face(
                View.FRONT,
                SLATE,
                Cut.WAVES,
                Nose.LONG,
                Eyes.NARROW,
                moustache=Moustache.THIN,
                frown=4,
            ).wearing(toque(RED, GOLD)),
        ),
        "JB": with_head(
            page(Dress(RED, GOLD, BLUE), stripes, flat_collar()),
            Face(View.TURNED, CHESTNUT, Cut.CURLS, Nose.BROAD, Eyes.LOWERED, jaw=50).wearing(
                soft_cap(BLUE, WHITE)
            ),
            mirror=False,
        ),
    }
    return {name: figure + sign_in_hand(name[1]) for name, figure in on_foot.items()} | {
        "QD": rider(
            Dress(BLUE, GOLD, RED),
            "D",
            Face(View.PROFILE, CHESTNUT, Cut.WAVES, Nose.LONG, smile=3).wearing(toque(RED, WHITE)),
            WHITE,
            GOLD,
        ),
        "QC": rider(
            Dress(RED, BLUE, BLUE),
            "C",
            Face(View.TURNED, BROWN, Cut.LONG, Nose.SMALL, frown=-3, jaw=40).wearing(
                soft_cap(GOLD, RED)
            ),
            GOLD,
            SLATE,
        ),
        "QS": rider(
            Dress(GOLD, BLUE, RED),
            "S",
            Face(
                View.PROFILE,
                SLATE,
                Cut.CROP,
                Nose.HOOKED,
                Eyes.NARROW,
                Beard.GOATEE,
                Moustache.CURLED,
                frown=6,
            ).wearing(toque(BLUE, RED)),
            GREY,
            SLATE,
        ),
        "QB": rider(
            Dress(BLUE, RED, RED),
            "B",
            Face(
                View.TURNED, GOLD, Cut.CURLS, Nose.BROAD, Eyes.WIDE, moustache=Moustache.DROOPING
            ).wearing(soft_cap(RED, BLUE)),
            WHITE,
            RED,
        ),
    }
