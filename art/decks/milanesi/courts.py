"""The Milanese courts. The jack of clubs bears the serpent of the Visconti."""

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
from art.parts.hats import arched_crown, brimmed_crown, diadem, spiked_crown, tricorn
from art.parts.inks import BLUE, BROWN, CHESTNUT, GOLD, GREEN, GREY, RED, SKY, SLATE, WHITE
from art.parts.ornaments import ROSE, shield
from art.pen.brushes import band, beads, disc, fine, line, shape
from art.pen.placing import layers, moved, place

_COILS = "-2,-13 8,-14 10,-7 0,-4 -9,0 -6,6 5,7 7,12 -2,15 -2,20 2,22"
_SERPENT = layers(
    shield(WHITE),
    fine(band(BLUE, _COILS, 3.6) + beads(GOLD, _COILS, 1.2, 3), 0.6),
    line("-8,-13 -15,-13|-13,-17 -12,-13 -13,-9", 1.8, RED),
    disc(RED, -16, -13, 1.8, outline=False),
    fine(
        shape(BLUE, "2,-16 -4,-18 -11,-17! -6,-13! -11,-9! -3,-9 2,-11")
        + shape(GOLD, "-4,-18! -5,-22! -2,-20! 0,-23! 1,-20! 4,-21! 2,-16!"),
        0.5,
    ),
    disc(WHITE, -3, -15, 0.9, outline=False),
)

# The fan of silver pins that Lombard women wore behind the head.
_HALO = fine(
    layers(
        moved(line("0,0 0,-27", 1) + shape(SKY, "0,-25 2,-29 0,-33 -2,-29"), 0, -3, 0.9, turn)
        for turn in range(-90, 91, 15)
    ),
    0.6,
)


def _figures() -> dict[str, str]:
    return {
        "KD": with_head(
            king(Dress(BLUE, RED, GOLD), ermine_stole),
            Face(
                View.TURNED,
                GREY,
                Cut.RINGLETS,
                Nose.BROAD,
                moustache=Moustache.CURLED,
                beard=Beard.GOATEE,
                jaw=51,
                old=True,
            ).wearing(brimmed_crown(RED)),
        )
        + in_hand(ORB),
        "KC": with_head(
            king(Dress(RED, GREEN, BLUE), brocade_yoke),
            Face(
                View.TURNED,
                BROWN,
                Cut.BOB,
                Nose.STRAIGHT,
                Eyes.WIDE,
                Beard.SQUARE,
                Moustache.DROOPING,
                smile=3,
            ).wearing(arched_crown(BLUE)),
            mirror=False,
        )
        + in_hand(BLADE),
        "KS": with_head(
            king(Dress(SLATE, RED, RED), ermine_cape),
            Face(
                View.PROFILE,
                WHITE,
                Cut.WAVES,
                Nose.LONG,
                Eyes.NARROW,
                Beard.POINTED,
                Moustache.DROOPING,
                frown=5,
                old=True,
            ).wearing(spiked_crown(RED)),
        )
        + in_hand(BLADE),
        "KB": with_head(
            king(Dress(GREEN, BLUE, RED), ermine_cape),
            Face(
                View.FRONT,
                CHESTNUT,
                Cut.LONG,
                Nose.HOOKED,
                Eyes.CALM,
                Beard.ROUND,
                Moustache.CURLED,
                frown=3,
            ).wearing(brimmed_crown(BLUE)),
        )
        + in_hand(ORB),
        "QD": with_head(
            queen(Dress(RED, GOLD, WHITE), stripes),
            Face(
                View.PROFILE, CHESTNUT, Cut.RINGLETS, Nose.SMALL, smile=3, jaw=40, lady=True
            ).wearing(diadem(BLUE), _HALO),
        )
        + NECKLACE
        + in_hand(FAN),
        "QC": with_head(
            queen(Dress(BLUE, RED, GOLD), lacing),
            Face(
                View.TURNED,
                SLATE,
                Cut.TRESSES,
                Nose.STRAIGHT,
                Eyes.LOWERED,
                frown=-4,
                jaw=39,
                lady=True,
            ).wearing(diadem(RED), _HALO),
        )
        + NECKLACE
        + in_hand(ROSE),
        "QS": with_head(
            queen(Dress(GREEN, SLATE, GOLD), lozenges),
            Face(
                View.FRONT, BROWN, Cut.LONG, Nose.SMALL, Eyes.NARROW, frown=2, jaw=42, lady=True
            ).wearing(diadem(GREEN), _HALO),
        )
        + NECKLACE
        + in_hand(FAN),
        "QB": with_head(
            queen(Dress(RED, BLUE, GOLD), frogging),
            Face(
                View.TURNED, GOLD, Cut.WAVES, Nose.SNUB, Eyes.WIDE, smile=4, jaw=45, lady=True
            ).wearing(diadem(RED), _HALO),
            mirror=False,
        )
        + NECKLACE
        + in_hand(ROSE),
        "JD": with_head(
            page(Dress(RED, BLUE, GOLD), frogging, flat_collar()),
            Face(View.TURNED, WHITE, Cut.CURLS, Nose.LONG, smile=3).wearing(tricorn(SLATE, RED)),
        )
        + in_hand(HALBERD),
        "JC": with_head(
            page(Dress(GREEN, RED, WHITE), lacing, ruff()),
            Face(View.PROFILE, BROWN, Cut.WAVES, Nose.SNUB, Eyes.WIDE, jaw=46).wearing(
                tricorn(BLUE, GOLD)
            ),
            mirror=False,
        )
        + in_hand(BLADE),
        "JS": with_head(
            page(Dress(BLUE, GOLD, RED), armour, ""),
            Face(
                View.FRONT,
                SLATE,
                Cut.BOB,
                Nose.HOOKED,
                Eyes.NARROW,
                moustache=Moustache.CURLED,
                frown=6,
            ).wearing(tricorn(RED, BLUE)),
        )
        + in_hand(HALBERD),
        "JB": with_head(
            page(Dress(RED, GREEN, GOLD), stripes, flat_collar()),
            Face(View.TURNED, GOLD, Cut.BOB, Nose.SMALL, frown=-2, jaw=41).wearing(
                tricorn(GREEN, RED)
            ),
            mirror=False,
        )
        + in_hand(HALBERD)
        + moved(fine(_SERPENT, 1), -8, -40, 1.22, mirror=True),
    }


def halves() -> dict[str, str]:
    return {
        name: moved(figure, 0, 0, mirror=True) + place(name[1], 67, -152, 0.42)
        for name, figure in _figures().items()
    }
