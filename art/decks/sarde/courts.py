"""The Sardinian courts, at full length and dressed in the Spanish fashion."""

from art.parts.busts import ERMINE_TAIL, ruff
from art.parts.faces import Face, View
from art.parts.features import Eyes, Nose
from art.parts.hair import Beard, Cut, Moustache
from art.parts.hats import arched_crown, beret, leafy_crown, soft_cap, spiked_crown, toque
from art.parts.horses import brandishing, walking
from art.parts.inks import (
    BLUE,
    BROWN,
    CHESTNUT,
    GOLD,
    GREEN,
    GREY,
    LIME,
    PALE_GOLD,
    RED,
    SLATE,
    WHITE,
    WINE,
)
from art.parts.limbs import arm_akimbo, bearing, booted_legs, legs, puff, shoe
from art.pen.brushes import band, braid, fine, limb, shape, star
from art.pen.curves import warped
from art.pen.placing import layers, moved, place
from art.pen.woodcut import INK, folds, gouge

_GROUND = fine(shape(LIME, "40,306! 66,295 130,294 162,305! 140,315 66,315"), 0.8) + gouge(
    "50,306 84,305|96,310 140,309|120,300 150,302", 1.2
)
_RUFF = moved(fine(ruff(), 2), 100, 131, 0.56)


def _sota(suit: str, head: str, coat: str, slash: str, hose: str, cape: str) -> str:
    breeches = "|".join(
        f"{x - 8},146! {x - 19},168 {x - 14},192! {x},196 {x + 14},192! {x + 19},168 {x + 8},146!"
        for x in (86, 114)
    )
    panes = "|".join(
        f"{x},150! {x + lean - 3},172 {x + lean // 2},193! {x + lean + 3},172"
        for x, lean in ((80, -7), (88, -2), (112, 2), (120, 7))
    )
    return layers(
        shape(cape, "82,88! 58,100 44,136 36,176! 54,172 70,182! 120,160! 122,88!", 8),
        folds("56,112 49,144 46,173|64,140 60,176"),
        booted_legs(hose, BROWN, coat) if suit in "SB" else legs(hose, hose, SLATE),
        shape(coat, breeches, 7),
        fine(shape(slash, panes), 0.8),
        shape(
            coat,
            "92,84! 76,91 75,106 81,128 82,146! 100,160! 118,146! 120,126 126,104 124,90 109,84!",
            9,
        ),
        folds("86,104 89,126 91,150|114,104 112,126 109,150", 4),
        braid(GOLD, INK, "100,98 100,156|83,145! 100,158! 117,145!", 4),
        arm_akimbo(slash),
        bearing(suit, slash),
        puff(coat, slash, 74, 99, 32, 0.85),
        puff(coat, slash, 126, 99, -22, 0.85),
        moved(head, 100, 58, 1.25, mirror=suit != "B"),
        _RUFF,
    )


def _rey(suit: str, head: str, gown: str, lining: str, under: str) -> str:
    side = "100,92! 116,86! 132,96 132,150 146,220 162,296! 140,302 118,298! 110,220 105,150"
    sprigs = [
        (100 + x * sign, y)
        for x, y in ((22, 176), (28, 206), (32, 236), (38, 266))
        for sign in (-1, 1)
    ]
    return layers(
        shoe(RED, 90, 294),
        shoe(RED, 111, 294, mirror=True),
        shape(under, "88,88! 76,294! 100,298 124,294! 112,88!", 8),
        folds("96,170 93,240 91,294|103,170 105,240 107,295", 4),
        shape(gown, f"{side}|{warped(side, lambda x, y: (200 - x, y))}", 10),
        folds("128,160 140,230 151,298|72,160 60,230 49,298"),
        (moved(fine(star(GOLD, 4, 2, 6.5, petals=True), 0.6), x, y) for x, y in sprigs),
        braid(WHITE, INK, "94,110 93,160 88,226 81,296|106,110 107,160 112,226 119,296", 7),
        braid(GOLD, RED, "40,295 60,300 78,297|160,295 140,300 122,297", 5),
        shape(lining, "74,94! 56,106 44,150 36,222! 54,208 66,176 76,130", 7),
        folds("58,124 50,166 43,212"),
        limb(under, "68,112,19 59,134,18 59,146,17 68,151,14 78,151,12"),
        place("hand", 88, 151, 1.05, 0, mirror=True),
        band(GOLD, "78,145 78,157"),
        bearing(suit, lining),
        shape(WHITE, "90,84! 70,92 60,110! 80,119 100,122 120,119 140,110! 130,92 110,84!", 6),
        (moved(ERMINE_TAIL, x, y, 0.8) for x, y in ((72, 105), (86, 111), (114, 111), (128, 105))),
        moved(head, 100, 62, 1.32, mirror=suit in "CS"),
    )


def _caballo(suit: str, head: str, hide: str, mane: str, coat: str, trapper: str) -> str:
    hem = (
        "78,236! 88,244 98,238! 109,246 120,239! 131,246 142,238! 153,243 163,234! 172,237 179,226!"
    )
    return layers(
        walking(hide, mane, RED, trapper),
        shape(trapper, f"88,174! 80,200 {hem} 177,196 162,178 140,175 116,180", 10),
        folds("124,192 123,216 121,238|142,186 145,212 143,237|158,186 164,208 163,232"),
        braid(GOLD, RED, "80,228 110,233 145,231 177,220", 5),
        limb(WHITE, "116,168,24 100,184,20 91,199,14 92,210,14"),
        shoe(BROWN, 98, 240),
        limb(BROWN, "91,203,16 95,218,16 97,232,11 98,242,10"),
        puff(coat, GOLD, 113, 166, 50, 1.4),
        shape(coat, "106,96! 94,103 93,122 98,146! 110,156! 127,146! 132,120 132,104 121,96!", 9),
        band(trapper, "127,102 112,126 99,144", 5),
        band(RED, "27,167 50,168 68,156", 1.4),
        brandishing(suit, coat, coat),
        moved(head, 110, 69, 1.18),
        moved(fine(ruff(), 2.2), 112, 136, 0.5),
    )


def courts() -> dict[str, str]:
    figures = {
        "JD": _sota(
            "D",
            Face(View.TURNED, SLATE, Cut.BOB, Nose.SMALL, Eyes.WIDE, smile=3, jaw=40).wearing(
                beret(GREEN, RED)
            ),
            GREEN,
            GOLD,
            RED,
            RED,
        ),
        "JC": _sota(
            "C",
            Face(View.PROFILE, CHESTNUT, Cut.CURLS, Nose.SNUB, frown=-3).wearing(
                beret(BLUE, WHITE)
            ),
            RED,
            WHITE,
            BLUE,
            GREEN,
        ),
        "JS": _sota(
            "S",
            Face(View.PROFILE, BROWN, Cut.WAVES, Nose.HOOKED, Eyes.NARROW, frown=5).wearing(
                toque(RED, GOLD)
            ),
            BLUE,
            GOLD,
            WHITE,
            RED,
        ),
        "JB": _sota(
            "B",
            Face(View.FRONT, BROWN, Cut.CURLS, Nose.BROAD, smile=4, jaw=50).wearing(
                soft_cap(SLATE, RED)
            ),
            GOLD,
            RED,
            GREEN,
            BLUE,
        ),
        "QD": _caballo(
            "D",
            Face(
                View.TURNED,
                BROWN,
                Cut.WAVES,
                Nose.LONG,
                beard=Beard.GOATEE,
                moustache=Moustache.THIN,
            ).wearing(toque(RED, WHITE)),
            WHITE,
            GREY,
            BLUE,
            RED,
        ),
        "QC": _caballo(
            "C",
            Face(View.PROFILE, GOLD, Cut.BOB, Nose.SMALL, Eyes.LOWERED, smile=3).wearing(
                toque(BLUE, GOLD)
            ),
            CHESTNUT,
            SLATE,
            RED,
            GREEN,
        ),
        "QS": _caballo(
            "S",
            Face(
                View.PROFILE,
                SLATE,
                Cut.CROP,
                Nose.LONG,
                Eyes.NARROW,
                Beard.POINTED,
                Moustache.CURLED,
                frown=6,
            ).wearing(toque(GREEN, RED)),
            GREY,
            SLATE,
            GOLD,
            BLUE,
        ),
        "QB": _caballo(
            "B",
            Face(
                View.TURNED,
                CHESTNUT,
                Cut.CURLS,
                Nose.SNUB,
                Eyes.WIDE,
                moustache=Moustache.DROOPING,
                jaw=49,
            ).wearing(soft_cap(RED, GOLD)),
            BROWN,
            PALE_GOLD,
            GREEN,
            GOLD,
        ),
        "KD": _rey(
            "D",
            Face(
                View.FRONT,
                CHESTNUT,
                Cut.BOB,
                Nose.SMALL,
                Eyes.WIDE,
                Beard.FORKED,
                Moustache.THIN,
                smile=2,
            ).wearing(leafy_crown(RED)),
            RED,
            GREEN,
            GOLD,
        ),
        "KC": _rey(
            "C",
            Face(
                View.TURNED,
                GREY,
                Cut.RINGLETS,
                Nose.BROAD,
                Eyes.LOWERED,
                Beard.ROUND,
                Moustache.CURLED,
                smile=3,
                old=True,
            ).wearing(arched_crown(GREEN)),
            BLUE,
            RED,
            PALE_GOLD,
        ),
        "KS": _rey(
            "S",
            Face(
                View.TURNED,
                SLATE,
                Cut.LONG,
                Nose.HOOKED,
                Eyes.NARROW,
                Beard.POINTED,
                Moustache.THIN,
                frown=6,
            ).wearing(leafy_crown(BLUE)),
            GREEN,
            GOLD,
            RED,
        ),
        "KB": _rey(
            "B",
            Face(
                View.PROFILE,
                WHITE,
                Cut.TRESSES,
                Nose.LONG,
                Eyes.CALM,
                Beard.FLOWING,
                Moustache.DROOPING,
                old=True,
            ).wearing(spiked_crown(RED)),
            WINE,
            BLUE,
            GOLD,
        ),
    }
    return {name: moved(_GROUND + figure, 9, 10, 0.91) for name, figure in figures.items()}
