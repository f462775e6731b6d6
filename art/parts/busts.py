"""Half figures for double-headed courts. The origin is the card's centre, where the two halves meet."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from art.parts.inks import GOLD, RED, SKIN, SKY, WHITE
from art.parts.limbs import puff
from art.parts.ornaments import LILY
from art.pen.brushes import (
    band,
    beads,
    braid,
    disc,
    fine,
    joined,
    limb,
    line,
    pearls,
    shape,
    star,
    tint,
    turned,
)
from art.pen.curves import mirrored, warped
from art.pen.placing import Point, layers, moved, paired, place, transformed
from art.pen.woodcut import INK, folds, gouge


@dataclass(frozen=True, slots=True)
class Dress:
    coat: str
    sleeve: str
    trim: str
    slope: float = 0
    """Of the line that the figure is cut along."""

    def cut(self, points: str) -> str:
        """The lower a point is, the more it follows that line."""
        return warped(points, lambda x, y: (x, y + self.slope * x * min(1, max(0, 1 + y / 64))))

    def both(self, points: str) -> str:
        return self.cut(f"{points}|{mirrored(points)}")


Garment = Callable[[Dress], str]

ERMINE_TAIL = tint(INK, "0,-4! 2.5,3 0,6! -2.5,3")


def _tails(*spots: Point) -> str:
    return paired(layers(moved(ERMINE_TAIL, x, y) for x, y in spots))


def _jewel(colour: str, y: float) -> str:
    return moved(fine(star(GOLD, 8, 6, 9.5, petals=True) + disc(colour, 0, 0, 4), 0.9), 0, y)


def ermine_cape(dress: Dress) -> str:
    cape = "0,-82 20,-84! 48,-77 68,-62 74,-46! 60,-42 52,-47! 40,-40 28,-46! 14,-39 0,-44!"
    chain = braid(GOLD, dress.trim, "-30,-79 -22,-58 0,-48 22,-58 30,-79", 4.5)
    return (
        turned(WHITE, cape, 7)
        + _tails((40, -66), (58, -56), (38, -52))
        + chain
        + _jewel(dress.trim, -42)
    )


def ermine_stole(dress: Dress) -> str:
    lapel = "22,1 22,-40 15,-82! 34,-86 54,-74! 46,-62! 48,-52! 41,-36 40,1"
    return layers(
        (joined(WHITE, dress.cut(side), 4) for side in (lapel, mirrored(lapel))),
        _tails((34, -72), (34, -52), (31, -34)),
        pearls(GOLD, "-18,-66 0,-52 18,-66", 3.5),
    )


def brocade_yoke(dress: Dress) -> str:
    yoke = "0,-82 20,-84! 48,-77 66,-64! 62,-46! 48,-55! 40,-38! 27,-50! 15,-33! 0,-47!"
    return layers(
        turned(GOLD, yoke, 7),
        paired(gouge("30,-78 38,-62 40,-42|46,-74 56,-62 61,-49|18,-70 18,-54 15,-37")),
        braid(dress.trim, WHITE, "-46,-75 -28,-62 0,-57 28,-62 46,-75", 6),
    )


def armour(dress: Dress) -> str:
    plate = "-32,1 -38,-40 -38,-70 -16,-82! 16,-82! 38,-70 38,-40 32,1"
    pauldron = layers(
        shape(SKY, f"34,{y}! 52,{y - 1} 66,{y + 11} 69,{y + 23}! 54,{y + 15} 38,{y + 15}!", 5)
        for y in (-63, -71, -79)
    )
    return layers(
        joined(SKY, dress.cut(plate), 10),
        folds("0,-66 -1,-36 0,-2|-32,-46 -18,-38 -3,-43|3,-43 18,-38 32,-46", 4),
        paired(pauldron + beads(GOLD, "40,-69 54,-68 63,-61", 2.6, 6)),
        band(dress.trim, dress.cut("-32,-72 -4,-40 28,-8"), 8),
        braid(GOLD, INK, "-20,-78 0,-68 20,-78", 5),
    )


def stripes(dress: Dress) -> str:
    bars = (
        f"{x * 0.8:.0f},1 {x * 1.15:.0f},-74! {x * 1.15 + 9:.0f},-76! {x * 0.8 + 7:.0f},1"
        for x in (-32, -14, 5, 23)
    )
    return layers(joined(dress.trim, dress.cut(bar)) for bar in bars)


def lacing(dress: Dress) -> str:
    return layers(
        joined(dress.trim, dress.cut("-9,1 -20,-78! 20,-78! 9,1"), 4),
        line("-16,-62! 15,-54! -14,-45! 12,-36! -11,-27! 10,-18! -9,-9! 8,-2!", 1.3),
        braid(GOLD, INK, dress.both("11,-3 21,-76"), 4),
    )


def lozenges(dress: Dress) -> str:
    spots = [
        (x, y) for y, row in ((-58, (-22, 0, 22)), (-32, (-22, 0, 22)), (-12, (0,))) for x in row
    ]
    diamonds = "|".join(
        f"{x},{y - 13}! {x + 10},{y}! {x},{y + 12}! {x - 10},{y}!" for x, y in spots
    )
    return fine(shape(dress.trim, dress.cut(diamonds)), 0.8)


def frogging(dress: Dress) -> str:
    rows = "|".join(
        f"{y / 4 - 10:.0f},{y} 0,{y + 3} {10 - y / 4:.0f},{y}" for y in range(-60, -10, 12)
    )
    return band(dress.trim, dress.cut(rows), 3.4) + pearls(WHITE, "0,-57 0,-8", 3.1)


def ruff() -> str:
    edge = "0,-84 22,-88! 31,-83 28,-77! 29,-70 20,-69! 16,-62 9,-65! 4,-60 0,-61"
    return turned(WHITE, edge) + paired(gouge("16,-81 28,-77|12,-78 20,-69|5,-76 9,-65", 1.1))


def flat_collar() -> str:
    return paired(
        shape(WHITE, "0,-72! 14,-85! 34,-76! 16,-60!") + beads(INK, "29,-75 16,-64", 1.3, 3.5)
    )


def _holding(dress: Dress, arm: str) -> str:
    return limb(dress.sleeve, dress.cut(arm), 7) + band(WHITE, "60,-51 75,-49", 4.5)


def _wide_sleeve(dress: Dress, colour: str) -> str:
    return layers(
        shape(colour, dress.cut("60,-50! 54,-38! 46,-40! 46,-22 54,-7 68,-7 78,-24 76,-48!"), 7),
        folds(dress.cut("55,-37 57,-26 54,-16|62,-10 68,-26 67,-44"), 4),
        band(WHITE, "60,-51 75,-49", 4.5),
    )


def king(dress: Dress, collar: Garment) -> str:
    mantle = "-84,1 -80,-34 -68,-62 -44,-76 -16,-82! 16,-82! 44,-76 68,-62 80,-34 84,1"
    rest = -dress.slope * 34
    sceptre = band(GOLD, "0,18 0,-60", 3.6) + moved(LILY, 0, -62) + band(RED, "-3,-40 3,-40", 3)
    return layers(
        joined(dress.coat, dress.cut(mantle), 11),
        folds(dress.both("60,-58 70,-32 73,-2|48,-50 54,-26 55,-2")),
        joined(dress.trim, dress.cut("-30,1 -26,-50 -18,-80! 18,-80! 26,-50 30,1"), 7),
        folds(dress.both("12,-50 14,-26 15,-1"), 4),
        braid(GOLD, INK, "0,-66 0,-1", 7),
        collar(dress),
        _wide_sleeve(dress, dress.sleeve),
        shape(
            dress.sleeve,
            dress.cut("-70,-44! -76,-26 -70,-10 -52,-8 -33,-17! -35,-33! -52,-31! -56,-42!"),
            7,
        ),
        band(WHITE, dress.cut("-36,-33 -33,-18"), 4),
        folds(dress.cut("-68,-34 -62,-18 -42,-22"), 4),
        moved(sceptre + place("fist", 0, 0, 1.25, 20, mirror=True), -24, -28 + rest / 3, 1, -30),
    )


def page(dress: Dress, front: Garment, collar: str) -> str:
    torso = "-34,1 -39,-36 -46,-68 -16,-81! 16,-81! 46,-68 39,-36 34,1"
    return layers(
        joined(dress.coat, dress.cut(torso), 9),
        folds(dress.both("32,-50 29,-26 27,-2"), 4),
        limb(dress.sleeve, dress.cut("-48,-64,22 -64,-42,20 -69,-28,19 -57,-20,16 -42,-18,13"), 6),
        _holding(dress, "48,-64,22 53,-36,20 62,-22,19 70,-32,17 68,-48,14"),
        gouge(dress.cut("-62,-32 -56,-31|-64,-28 -57,-26|58,-34 61,-27|63,-34 65,-26")),
        "" if front is armour else paired(puff(dress.sleeve, dress.trim, 48, -64, -24, 1.15)),
        front(dress),
        place("hand", -31, -18 - dress.slope * 26, 1.25, 8, mirror=True),
        band(WHITE, dress.cut("-43,-25 -44,-11"), 4),
        collar,
    )


def queen(dress: Dress, front: Garment) -> str:
    """Slighter than a king, with bare shoulders."""
    mantle = "-54,1 -54,-30 -50,-58 -36,-71! 36,-71! 50,-58 54,-30 54,1"
    return layers(
        joined(dress.sleeve, dress.cut(mantle), 8),
        folds(dress.both("40,-44 42,-22 41,-2")),
        joined(dress.coat, dress.cut("-21,1 -29,-32 -35,-68! 35,-68! 29,-32 21,1"), 8),
        transformed("scale(.66 .68)", front(dress)),
        turned(SKIN, "0,-86 8,-86! 12,-77 35,-69! 27,-51 0,-44"),
        braid(WHITE, INK, "-37,-69 -27,-50 0,-43 27,-50 37,-69", 5),
        limb(WHITE, dress.cut("-46,-54,17 -52,-32,16 -48,-20,15 -38,-19,12 -27,-23,10"), 5),
        place("hand", -17, -26 - dress.slope * 13, 1.05, -14, mirror=True),
        _holding(replace(dress, sleeve=WHITE), "46,-54,17 52,-32,16 60,-22,15 68,-32,14 68,-48,11"),
        paired(puff(dress.coat, dress.trim, 44, -56, -18, 0.95)),
    )


NECKLACE = pearls(WHITE, "-13,-75 0,-65 13,-75", 2.4) + fine(disc(RED, 0, -60, 3))


def with_head(body: str, head: str, *, mirror: bool = True) -> str:
    """Mirrored, a head looks towards what the figure holds."""
    return body + moved(fine(head, 0.9), 0, -114, 1.55, mirror=mirror)


def sign_in_hand(suit: str) -> str:
    if suit in "DC":
        sign = place("coin", 61, -98, 0.93) if suit == "D" else place("cup", 63, -106, 1.02)
        return sign + place("palm", 70, -65, 1.1, mirror=True)
    return place("sword" if suit == "S" else "baton", 67, -108, 0.98) + place(
        "fist", 68, -62, 1.2, mirror=True
    )


def _horse(hide: str, mane: str, tack: str) -> str:
    """Its head and shoulders, facing left."""
    outline = (
        "-62,1 -58,-18 -50,-36 -44,-50! -53,-46 -64,-40 -71,-31 -80,-28 -88,-34 -87,-46 -79,-60"
        " -70,-80 -60,-95 -46,-102 -28,-96 -12,-78 -2,-54 10,-33 34,-22 54,-15 62,1"
    )
    crest = "-46,-103! -26,-101 -8,-84 3,-58 16,-30! 2,-33! -3,-28! -8,-45! -16,-42! -17,-60! -26,-58! -26,-75! -35,-74! -36,-88!"
    return layers(
        shape(hide, "-58,-94! -63,-106 -60,-117! -52,-107 -49,-98!"),
        joined(hide, outline, 10),
        folds("-36,-58 -38,-36 -48,-12|-24,-40 -22,-20 -27,-2|30,-16 36,-8 37,-1", 6),
        gouge("-44,-49 -42,-62 -49,-73|-86,-35 -78,-37 -71,-43|-76,-58 -69,-67 -63,-69"),
        shape(mane, crest),
        gouge(
            "-38,-98 -30,-88 -28,-76|-28,-96 -19,-80 -19,-62|-17,-88 -9,-68 -8,-48|-6,-72 1,-52 3,-35"
        ),
        shape(hide, "-48,-94! -48,-106 -41,-116! -37,-104 -40,-93!"),
        shape(mane, "-48,-102! -62,-100 -73,-86! -63,-89! -63,-83! -53,-92"),
        fine(shape(WHITE, "-68,-74! -63,-80 -55,-79! -60,-73"), 1),
        disc(INK, -62, -77, 2),
        tint(INK, "-84,-47 -80,-48 -80,-42 -84,-40"),
        band(tack, "-42,-90 -54,-62 -71,-40|-80,-57 -70,-52 -63,-42", 3),
        band(tack, "-71,-39 -44,-25 -6,-26 20,-38", 2),
        braid(tack, GOLD, "-56,-20 -36,-11 -8,-11 16,-26", 6),
        fine(disc(GOLD, -71, -39, 3.6) + disc(GOLD, -44, -85, 3.2)),
    )


def rider(dress: Dress, suit: str, head: str, hide: str, mane: str) -> str:
    """He faces right, so that his sign is far from the corner value."""
    sign = {
        "D": place("coin", -60, -147, 0.9) + place("palm", -37, -124, 1, 30),
        "C": place("cup", -55, -145, 0.84, -10) + place("palm", -40, -116, 1, 10),
        "S": place("sword", -50, -141, 0.66, -41) + place("fist", -30, -118, 1, -30),
        "B": place("baton", -50, -141, 0.66, -41) + place("fist", -30, -118, 1, -30),
    }
    figure = layers(
        shape(dress.trim, "40,-84! 64,-72 78,-46 88,-16! 74,-20 64,-10! 40,-20!", 8),
        folds("64,-64 73,-42 77,-21"),
        limb(dress.sleeve, "10,-70,20 -8,-84,18 -18,-96,15 -26,-111,12", 5),
        shape(dress.coat, "16,-86! 0,-76 -2,-50 6,-8! 50,-8! 54,-44 54,-76 38,-86!", 9),
        braid(GOLD, INK, "22,-78 17,-54 20,-22", 5),
        _horse(hide, mane, dress.trim),
        limb(dress.sleeve, "50,-68,20 58,-46,18 54,-33,17 42,-32,14 32,-35,12", 5),
        place("fist", 21, -38, 1, 10),
        band(WHITE, "33,-41 31,-29", 3.5),
        puff(dress.coat, GOLD, 51, -68, -14, 1.05),
        moved(fine(head, 1), 26, -116, 1.35),
        band(WHITE, "15,-81 26,-76 39,-81", 5),
        sign[suit],
    )
    return moved(figure, 0, 0, mirror=True)


def double_headed(
    halves: Mapping[str, str], height: int, across: str = ""
) -> tuple[dict[str, str], dict[str, str]]:
    """The parts, and the cards that show each both ways up with `across` drawn over the join."""
    parts = {f"half{name}": half for name, half in halves.items()}
    cards = {
        name: moved(
            place(f"half{name}", 0, 0, turn=180) + place(f"half{name}", 0, 0) + across,
            100,
            height / 2,
        )
        for name in halves
    }
    return parts, cards
