"""The back, and the wreath of scrolls round each ace."""

from art.decks.francesi.palette import GOLD, NAVY, OCHRE, PAPER, RED
from art.pen.brushes import beads, disc, inked, line, panel, tint
from art.pen.placing import paired, place, transformed

CLARET = "#a3182a"


def wreath() -> str:
    scrolls = paired(
        line("M0 78C14 60 38 82 48 64C53 52 38 47 35 56Q35 62 41 60M26 70Q18 56 8 64", 1.6, OCHRE),
        tint(OCHRE, "M6 76Q20 74 26 86Q12 88 6 76M48 64Q52 50 63 46Q63 60 48 64"),
    ) + tint(OCHRE, "M0 76L5 86L0 98L-5 86Z")
    return inked(1, scrolls, transformed("scale(1 -1)", scrolls))


def back(height: int) -> str:
    across, down = 10, 15
    trellis = "".join(
        f"M20 {21 + 16 * row}"
        + "q0 8 8 8q8 0 8 -8" * across
        + "M20 "
        + f"{37 + 16 * row}"
        + "q0 -8 8 -8q8 0 8 8" * across
        for row in range(down)
    )
    studs = "".join(f"M28 {37 + 16 * row}H173" for row in range(down - 1))
    petals = "".join(
        transformed(
            f"rotate({30 * i})",
            tint(PAPER, "M0 -10Q10 -24 0 -39Q-10 -24 0 -10Z"),
            tint(RED, "M0 -17Q4 -24 0 -31Q-4 -24 0 -17Z"),
        )
        for i in range(12)
    )
    medallion = (
        paired(tint(GOLD, "M0 -84Q8 -58 34 -44Q56 -26 60 0Q56 26 34 44Q8 58 0 84Z"))
        + tint(
            NAVY,
            "M0 -76Q10 -54 32 -41Q52 -24 56 0Q52 24 32 41Q10 54 0 76Q-10 54 -32 41Q-52 24 -56 0Q-52 -24 -32 -41Q-10 -54 0 -76Z",
        )
        + beads(GOLD, "M0 -44A44 44 0 0 1 0 44A44 44 0 0 1 0 -44", 2.6, 5.75)
        + petals
        + disc(GOLD, 0, 0, 8)
        + place("lily", 0, -56, 1.1)
        + place("lily", 0, 56, 1.1, 180)
    )
    return inked(
        1,
        panel(height, 9, 6, CLARET),
        beads(GOLD, "M14.5 15H185.5V267H14.5Z", 3, 5.99),
        line(trellis, 1.1, "#eba79c"),
        beads(GOLD, studs, 3.4, 15.99),
        line("M20 21H180V261H20Z", 1.8, PAPER),
        transformed(f"translate(100 {height / 2:g})", medallion),
    )
