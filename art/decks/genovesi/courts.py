"""The Genoese courts. The king of spades is David, with his harp."""

from art.parts.busts import (
    NECKLACE,
    Dress,
    armour,
    brocade_yoke,
    ermine_cape,
    ermine_stole,
    flat_collar,
    frogging,
    king,
    lacing,
    lozenges,
    page,
    queen,
    ruff,
    stripes,
    with_head,
)
from art.parts.faces import Face, View
from art.parts.features import Eyes, Nose
from art.parts.french import BLADE, FAN, HALBERD, ORB, in_hand
from art.parts.hair import Beard, Cut, Moustache
from art.parts.hats import (
    arched_crown,
    beret,
    broad_hat,
    diadem,
    leafy_crown,
    soft_cap,
    spiked_crown,
    toque,
    veil,
)
from art.parts.inks import AMBER, BLUE, BROWN, CHESTNUT, GOLD, GREEN, GREY, RED, SKY, SLATE, WHITE
from art.parts.ornaments import ROSE
from art.pen.brushes import band, braid, disc, line, shape
from art.pen.placing import layers, place, transformed

_SLOPE = 0.3
DIAGONAL = band(GOLD, "-90,24 90,-24", 3.4)

_HARP = layers(
    line("M-14 -62V-6M-8 -60V-2M-2 -58V-4M4 -60V-16M10 -64V-30M16 -68V-48", 0.9),
    shape(AMBER, "-16,14! -4,14! 26,-66! 19,-70!", 4),
    braid(GOLD, RED, "-14,12 -21,-24 -19,-66", 5),
    band(GOLD, "-21,-66 -12,-66 -1,-59 11,-66 22,-71", 6),
    disc(GOLD, -21, -71, 5),
)


def _dress(coat: str, sleeve: str, trim: str) -> Dress:
    return Dress(coat, sleeve, trim, _SLOPE)


def _figures() -> dict[str, str]:
    return {
        "KD": with_head(
            king(_dress(RED, GREEN, BLUE), brocade_yoke),
            Face(
                View.PROFILE,
                BROWN,
                Cut.RINGLETS,
                Nose.HOOKED,
                beard=Beard.ROUND,
                moustache=Moustache.THIN,
            ).wearing(leafy_crown(RED)),
        )
        + in_hand(HALBERD),
        "KC": with_head(
            king(_dress(RED, BLUE, GREEN), ermine_cape),
            Face(
                View.FRONT,
                GREY,
                Cut.WAVES,
                Nose.STRAIGHT,
                Eyes.WIDE,
                Beard.FORKED,
                Moustache.CURLED,
                old=True,
            ).wearing(arched_crown(RED)),
        )
        + in_hand(BLADE),
        "KS": with_head(
            king(_dress(BLUE, RED, GREEN), ermine_stole),
            Face(
                View.TURNED,
                WHITE,
                Cut.TRESSES,
                Nose.LONG,
                Eyes.LOWERED,
                Beard.FLOWING,
                Moustache.DROOPING,
                frown=-5,
                old=True,
            ).wearing(spiked_crown(BLUE)),
        )
        + in_hand(_HARP),
        "KB": with_head(
            king(_dress(GREEN, GOLD, RED), armour),
            Face(
                View.TURNED,
                CHESTNUT,
                Cut.CURLS,
                Nose.BROAD,
                Eyes.NARROW,
                Beard.CURLY,
                Moustache.DROOPING,
                frown=5,
            ).wearing(leafy_crown(GREEN)),
            mirror=False,
        )
        + in_hand(ORB),
        "QD": with_head(
            queen(_dress(GREEN, RED, GOLD), lacing),
            Face(View.TURNED, BROWN, Cut.RINGLETS, Nose.SMALL, smile=3, jaw=40, lady=True).wearing(
                diadem(RED), veil(WHITE)
            ),
        )
        + NECKLACE
        + in_hand(ROSE),
        "QC": with_head(
            queen(_dress(RED, BLUE, GOLD), lozenges),
            Face(
                View.FRONT, GOLD, Cut.TRESSES, Nose.SMALL, Eyes.WIDE, frown=-3, jaw=41, lady=True
            ).wearing(diadem(BLUE), veil(SKY)),
        )
        + NECKLACE
        + in_hand(ROSE),
        "QS": with_head(
            queen(_dress(BLUE, GREEN, WHITE), stripes),
            Face(View.PROFILE, SLATE, Cut.LONG, frown=2, jaw=39, lady=True).wearing(
                diadem(GREEN), veil(GOLD)
            ),
        )
        + NECKLACE
        + in_hand(ROSE),
        "QB": with_head(
            queen(_dress(GOLD, GREEN, RED), frogging),
            Face(
                View.TURNED, CHESTNUT, Cut.WAVES, Nose.SNUB, Eyes.LOWERED, jaw=44, lady=True
            ).wearing(diadem(RED), veil(RED)),
            mirror=False,
        )
        + NECKLACE
        + in_hand(FAN),
        "JD": with_head(
            page(_dress(BLUE, RED, GOLD), lacing, flat_collar()),
            Face(View.PROFILE, GOLD, Cut.BOB, Nose.LONG, smile=3).wearing(toque(RED, GREEN)),
        )
        + in_hand(HALBERD),
        "JC": with_head(
            page(_dress(RED, GREEN, GOLD), stripes, ruff()),
            Face(View.TURNED, BROWN, Cut.CURLS, Nose.SNUB, Eyes.WIDE, smile=4, jaw=48).wearing(
                beret(GREEN, WHITE)
            ),
            mirror=False,
        )
        + in_hand(BLADE),
        "JS": with_head(
            page(_dress(GREEN, BLUE, WHITE), frogging, flat_collar()),
            Face(
                View.TURNED,
                SLATE,
                Cut.WAVES,
                Nose.HOOKED,
                Eyes.NARROW,
                moustache=Moustache.THIN,
                frown=4,
            ).wearing(broad_hat(BLUE, RED)),
            mirror=False,
        )
        + in_hand(HALBERD),
        "JB": with_head(
            page(_dress(GOLD, RED, GREEN), lozenges, ruff()),
            Face(View.FRONT, CHESTNUT, Cut.BOB, Nose.BROAD, frown=-3, jaw=41).wearing(
                soft_cap(RED, BLUE)
            ),
        )
        + in_hand(BLADE),
    }


def halves() -> dict[str, str]:
    return {
        name: transformed("scale(-.93 .8)", figure) + place(name[1], 66, -118, 0.42)
        for name, figure in _figures().items()
    }
