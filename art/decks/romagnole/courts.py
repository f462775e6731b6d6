"""The courts of Romagna, at full length and dressed in the antique manner."""

from art.parts.faces import Face, View
from art.parts.features import Eyes, Nose
from art.parts.hair import Beard, Cut, Moustache
from art.parts.hats import leafy_crown, soft_cap, spiked_crown
from art.parts.horses import brandishing, rearing
from art.parts.inks import (
    AMBER,
    BLUE,
    BROWN,
    CHESTNUT,
    GOLD,
    GREEN,
    GREY,
    PALE_GOLD,
    RED,
    SKIN,
    SKY,
    SLATE,
    WHITE,
)
from art.parts.limbs import arm_akimbo, bearing, legs, shoe
from art.parts.ornaments import LILY
from art.pen.brushes import band, braid, disc, fine, limb, line, shape, star
from art.pen.placing import layers, moved, place
from art.pen.woodcut import INK, folds, gouge

_GROUND = shape(PALE_GOLD, "M8 298H192V325H8Z") + line(
    "M8 306H192M8 315H192X26 298 174 298 -3 8 6X38 306 186 306 -3 9 6X20 315 168 315 -3 10 6", 0.7
)


def _crested(crest: str) -> str:
    return layers(
        shape(crest, "-8,-25! -13,-36! 2,-40 18,-35 27,-20 27,-4! 17,-14!"),
        gouge("-4,-28 -5,-38|3,-29 4,-39|9,-27 14,-36|13,-23 22,-28|16,-18 26,-16", 1),
        shape(GOLD, "-19,-11! -13,-16! -10,-25 2,-29 14,-23 17,-10 22,2! 12,-2! 8,-10 -4,-12", 6),
        fine(disc(RED, 9, -14, 2.8), 0.7),
    )


def _cuirass(colour: str, straps: str) -> str:
    lappets = "|".join(
        f"{100 + x * 7},146! {107 + x * 7},146! {110 + x * 10},182! {105 + x * 10},187 {100 + x * 10},182!"
        for x in (-3, 2, -2, 1, -1, 0)
    )
    return layers(
        shape(straps, lappets, 2),
        shape(
            colour,
            "92,84! 75,91 74,106 79,128 79,148! 100,156 121,148! 122,126 127,104 125,91 109,84!",
            9,
        ),
        folds("81,116 99,117|101,117 120,116|100,104 100,148|89,130 111,130|90,140 110,140", 3),
        braid(GOLD, RED, "80,147 100,154 120,147", 4),
    )


def _skirt(cloth: str, hem: int) -> str:
    return layers(
        shape(
            cloth,
            f"82,144! 72,172 66,{hem}! 82,{hem + 5} 100,{hem + 2} 118,{hem + 6} 135,{hem}! 128,172 118,144!",
            9,
        ),
        folds(
            f"82,170 78,{hem - 20} 77,{hem + 2}|95,176 93,{hem + 2}|108,176 110,{hem + 3}|119,170 123,{hem + 3}",
            4,
        ),
    )


def _buskins(hose: str, leather: str) -> str:
    thongs = "74,260! 87,266! 75,274! 83,283!|124,260! 110,267! 122,275! 113,284!"
    return legs(hose, hose, leather) + line(thongs, 2, leather)


def _fante(suit: str, head: str, plate: str, cloth: str, cloak: str) -> str:
    buckler = fine(
        shape(cloak, "0,-34 20,-20 23,0 20,20 0,34 -20,20 -23,0 -20,-20", 7)
        + star(GOLD, 8, 6, 17)
        + disc(WHITE, 0, 0, 4),
        1.1,
    )
    return layers(
        shape(cloak, "84,88! 126,88! 136,150 146,236! 130,230 118,240! 90,200!", 9),
        folds("128,156 134,196 137,231"),
        _buskins(SKIN, RED),
        _skirt(cloth, 204),
        _cuirass(plate, GOLD),
        limb(cloth, "74,100,18 63,122,16 57,140,14 56,160,11") + moved(buckler, 52, 178)
        if suit in "SB"
        else arm_akimbo(cloth),
        bearing(suit, cloth),
        moved(head, 100, 61, 1.2, mirror=suit != "B"),
        shape(cloak, "70,96! 84,86 100,92 116,86 130,95! 116,104 98,107 82,104", 4),
        gouge("76,96 98,102 124,96"),
        disc(GOLD, 124, 95, 4),
    )


def _king(suit: str, head: str, mantle: str, gown: str, plate: str) -> str:
    return layers(
        shape(
            mantle,
            "84,86! 60,100 46,150 38,220 26,298! 60,294 100,298 140,294 172,299! 160,220 150,150 138,100 116,86!",
            11,
        ),
        folds("52,160 45,230 37,295|148,176 153,240 160,296"),
        shoe(RED, 86, 292),
        shoe(RED, 115, 292, mirror=True),
        _skirt(gown, 286),
        braid(GOLD, INK, "67,284 82,289 100,286 118,290 134,284", 6),
        _cuirass(plate, WHITE),
        shape(
            mantle,
            "52,150! 76,176 108,180 140,160! 146,200 132,232 100,250 70,246 50,262! 46,200",
            10,
        ),
        folds("58,166 92,194 138,178|56,186 90,212 138,198|54,208 86,230 130,218", 6),
        braid(WHITE, INK, "52,150 76,175 108,179 140,160", 7),
        band(GOLD, "36,96 52,200", 3.2),
        moved(LILY, 35, 92, 1, -8),
        limb(gown, "72,102,19 66,128,18 63,144,16 53,149,12"),
        place("fist", 44, 148),
        bearing(suit, gown),
        braid(WHITE, INK, "68,100 82,90 100,98 118,90 132,100", 10),
        moved(head, 100, 63, 1.28, mirror=suit in "DB"),
    )


def _cavallo(suit: str, head: str, horse: str, plate: str, cloth: str, cloak: str) -> str:
    rider = layers(
        shape(
            cloak, "118,96! 140,110 158,138 180,150! 168,158 166,172! 150,166 140,176! 120,168!", 8
        ),
        folds("136,126 152,148 167,157|132,140 142,156 148,166"),
        limb(SKIN, "114,168,24 99,184,20 91,199,14 95,218,15 98,242,9"),
        shoe(RED, 98, 240),
        line("88,212! 102,217! 91,225! 102,232!", 2, RED),
        shape(cloth, "98,146! 88,178! 104,187 124,188 140,180! 127,146!", 8),
        folds("100,164 97,182|114,166 113,187|126,164 130,184", 4),
        moved(_cuirass(plate, GOLD), 30, 27, 0.82),
        band(RED, "16,142 44,157 68,155", 1.4),
        moved(head, 108, 72, 1.1),
        brandishing(suit, cloak, cloth),
    )
    return moved(horse + moved(rider, 8, 6), 8, 22, 0.92)


def courts() -> dict[str, str]:
    figures = {
        "JD": _fante(
            "D",
            Face(View.PROFILE, BROWN, Cut.CURLS, Nose.STRAIGHT, smile=3).wearing(
                soft_cap(RED, GOLD)
            ),
            GOLD,
            GREEN,
            RED,
        ),
        "JC": _fante(
            "C",
            Face(View.TURNED, GOLD, Cut.BOB, Nose.SNUB, Eyes.LOWERED, frown=-3).wearing(
                soft_cap(GREEN, WHITE)
            ),
            RED,
            WHITE,
            BLUE,
        ),
        "JS": _fante(
            "S",
            Face(View.PROFILE, SLATE, Cut.CROP, Nose.HOOKED, Eyes.NARROW, frown=6, jaw=48).wearing(
                _crested(RED)
            ),
            SKY,
            RED,
            GREEN,
        ),
        "JB": _fante(
            "B",
            Face(View.TURNED, CHESTNUT, Cut.WAVES, Nose.BROAD, Eyes.WIDE, jaw=50).wearing(
                _crested(GREEN)
            ),
            AMBER,
            BLUE,
            RED,
        ),
        "QD": _cavallo(
            "D",
            Face(
                View.TURNED, BROWN, Cut.CROP, Nose.LONG, moustache=Moustache.THIN, smile=4
            ).wearing(_crested(BLUE)),
            rearing(WHITE, GREY, RED, GREEN),
            GOLD,
            BLUE,
            RED,
        ),
        "QC": _cavallo(
            "C",
            Face(View.PROFILE, GOLD, Cut.RINGLETS, Nose.SMALL, Eyes.WIDE).wearing(
                soft_cap(RED, GREEN)
            ),
            rearing(CHESTNUT, SLATE, GREEN, RED),
            BLUE,
            WHITE,
            GREEN,
        ),
        "QS": _cavallo(
            "S",
            Face(
                View.TURNED,
                SLATE,
                Cut.CURLS,
                Nose.HOOKED,
                Eyes.NARROW,
                moustache=Moustache.DROOPING,
                frown=6,
            ).wearing(_crested(GOLD)),
            rearing(GREY, WHITE, BLUE, RED),
            SKY,
            GREEN,
            RED,
        ),
        "QB": _cavallo(
            "B",
            Face(View.PROFILE, CHESTNUT, Cut.BOB, Nose.SNUB, beard=Beard.GOATEE, frown=3).wearing(
                _crested(RED)
            ),
            rearing(PALE_GOLD, BROWN, RED, BLUE),
            GREEN,
            RED,
            BLUE,
        ),
        "KD": _king(
            "D",
            Face(
                View.PROFILE,
                GREY,
                Cut.CURLS,
                Nose.HOOKED,
                beard=Beard.ROUND,
                moustache=Moustache.THIN,
                smile=-2,
                old=True,
            ).wearing(spiked_crown(RED)),
            RED,
            BLUE,
            GOLD,
        ),
        "KC": _king(
            "C",
            Face(
                View.TURNED,
                GOLD,
                Cut.WAVES,
                Nose.SNUB,
                Eyes.WIDE,
                Beard.ROUND,
                Moustache.CURLED,
                smile=4,
            ).wearing(leafy_crown(RED)),
            BLUE,
            RED,
            GOLD,
        ),
        "KS": _king(
            "S",
            Face(
                View.FRONT,
                SLATE,
                Cut.CURLS,
                Nose.BROAD,
                Eyes.NARROW,
                Beard.CURLY,
                Moustache.DROOPING,
                frown=6,
            ).wearing(spiked_crown(BLUE)),
            GREEN,
            RED,
            SKY,
        ),
        "KB": _king(
            "B",
            Face(
                View.TURNED,
                WHITE,
                Cut.LONG,
                Nose.LONG,
                Eyes.LOWERED,
                Beard.SQUARE,
                Moustache.DROOPING,
                frown=-4,
                old=True,
            ).wearing(leafy_crown(GREEN)),
            GOLD,
            GREEN,
            RED,
        ),
    }
    return {name: _GROUND + figure for name, figure in figures.items()}
