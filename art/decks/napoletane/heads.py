"""Twelve faces, and what they wear."""

from art.parts.faces import Face, View
from art.parts.features import Eyes, Nose
from art.parts.hair import Beard, Cut, Moustache
from art.parts.hats import (
    TURBAN,
    arched_crown,
    beret,
    bonnet,
    brimmed_crown,
    broad_hat,
    helmet,
    leafy_crown,
    soft_cap,
    spiked_crown,
    toque,
)
from art.parts.inks import AMBER, BLUE, BROWN, CHESTNUT, GOLD, GREEN, RED, SLATE, WHITE
from art.pen.placing import moved
from art.pen.woodcut import INK

HEADS = {
    "JD": Face(View.TURNED, CHESTNUT, Cut.CURLS, Nose.SNUB, Eyes.WIDE, smile=4, jaw=46).wearing(
        beret(RED, WHITE)
    ),
    "JC": Face(View.PROFILE, GOLD, Cut.WAVES, Nose.SMALL, frown=-3, jaw=40).wearing(
        bonnet(GREEN, GOLD, RED)
    ),
    "JS": Face(
        View.TURNED, BROWN, Cut.CROP, Nose.STRAIGHT, Eyes.NARROW, frown=5, smile=-2, jaw=47
    ).wearing(helmet(RED)),
    "JB": Face(
        View.FRONT, SLATE, Cut.BOB, Nose.BROAD, Eyes.LOWERED, frown=-3, smile=3, jaw=40
    ).wearing(soft_cap(BLUE, GOLD)),
    "QD": Face(View.PROFILE, BROWN, Cut.BOB, Nose.LONG, moustache=Moustache.THIN).wearing(
        beret(GREEN, RED)
    ),
    "QC": Face(View.TURNED, AMBER, Cut.RINGLETS, Nose.SMALL, frown=-4, smile=2, jaw=39).wearing(
        moved(broad_hat(RED, WHITE), 0, 0, mirror=True)
    ),
    "QS": Face(
        View.TURNED, INK, Cut.CROP, Nose.HOOKED, Eyes.WIDE, Beard.GOATEE, Moustache.CURLED, frown=6
    ).wearing(TURBAN),
    "QB": Face(
        View.PROFILE, GOLD, Cut.CURLS, Nose.SNUB, Eyes.NARROW, frown=4, smile=3, jaw=47
    ).wearing(toque(BLUE, WHITE)),
    "KD": Face(
        View.TURNED,
        CHESTNUT,
        Cut.WAVES,
        Nose.BROAD,
        Eyes.WIDE,
        moustache=Moustache.CURLED,
        smile=4,
        jaw=52,
    ).wearing(arched_crown(RED)),
    "KC": Face(
        View.FRONT,
        WHITE,
        Cut.LONG,
        Nose.LONG,
        Eyes.LOWERED,
        Beard.FLOWING,
        Moustache.DROOPING,
        frown=-5,
        old=True,
    ).wearing(leafy_crown(GREEN)),
    "KS": Face(
        View.PROFILE,
        SLATE,
        Cut.CROP,
        Nose.HOOKED,
        Eyes.NARROW,
        Beard.POINTED,
        Moustache.THIN,
        frown=6,
        smile=-2,
    ).wearing(spiked_crown(RED)),
    "KB": Face(
        View.TURNED,
        BROWN,
        Cut.CURLS,
        Nose.STRAIGHT,
        Eyes.CALM,
        Beard.FORKED,
        Moustache.DROOPING,
        frown=4,
    ).wearing(brimmed_crown(RED)),
}
