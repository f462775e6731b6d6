"""Bodies without head or arms, about x = 0, from the shoulders at y = 84 to the ground."""

from art.decks.toscane.palette import CHESTNUT, GAUZE, GOLD, LINEN, STEEL
from art.pen.brushes import band, braid, disc, line, pearls, shape, wash
from art.pen.placing import paired, strewn, transformed


def leg(hose: str, shoe: str, *, boot: bool = False) -> str:
    top = (
        shape(shoe, "M3 232Q13 237 24 229L22 240Q19 254 17 266H8Q7 250 4 241Z")
        + line("M4 241Q13 245 22 239")
        if boot
        else band(GOLD, "M5.5 223Q12 226 19.5 222", 2)
    )
    return (
        shape(
            hose,
            "M0 166C0 190 4 204 5 215C3 226 5 240 8 252L9 267H16C16 254 24 239 21 226Q18 218 19 212C24 198 27 184 24 166Z",
        )
        + wash(
            "M24 166C27 184 24 198 19 212Q18 218 21 226C24 239 16 254 16 267H14Q19 236 15 216Q21 190 18 166Z"
        )
        + line("M8 212Q10 217 14 215", 0.5)
        + top
        + shape(shoe, "M8 264Q12 269 17 264Q20 271 29 275Q32 280 22 280Q14 278 8 277Q6 272 8 264Z")
    )


def legs(left: str, right: str, stride: int, *, boot: bool = False) -> str:
    return transformed(
        f"rotate({stride} -10 166)scale(-1 1)", leg(left, CHESTNUT, boot=boot)
    ) + leg(right, CHESTNUT, boot=boot)


def page(suit: str, cloth: str, trim: str, cloak: str) -> str:
    cape = (
        shape(cloak, "M-20 84H22C42 96 48 150 56 186Q42 196 30 188Q0 196 -32 182Q-34 120 -20 84Z")
        + wash("M20 100Q34 140 30 188Q0 196 -32 182Z", opacity=0.3)
        + line("M38 130Q43 160 42 188M33 140L36 186", 0.6)
        + band(GOLD, "M55 185Q42 195 30 187", 2.6)
    )
    if suit in "DS":
        hips = paired(
            shape(cloth, "M0 140H17C34 150 36 174 25 184Q12 189 1 183Z"),
            band(trim, "M6 146Q9 166 7 183M14 146Q24 166 17 183", 3.6),
            wash("M20 143C34 152 35 174 25 184Q30 162 20 143"),
            band(GOLD, "M2 184Q12 189 24 184", 3),
        )
    else:
        hips = paired(
            shape(cloth, "M0 138H17Q29 158 33 181Q16 189 0 188"),
            wash("M5 142L7 187L13 187ZM12 142L19 186L25 184Z", opacity=0.3),
            line("M5 144L7 186M12 144L19 185", 0.6),
        ) + braid(trim, LINEN, "M-31 180Q0 193 31 180", 5)
    chest = shape(
        STEEL if suit == "S" else cloth,
        "M-9 80L-26 87Q-24 118 -17 139L0 146L17 139Q24 118 26 87L10 80Z",
    )
    fronts = {
        "D": paired(band(trim, "M15 88Q14 116 8 139", 3)) + pearls(GOLD, "M-1 92V140", 2.6),
        "C": shape(LINEN, "M-11 83L-1 140L11 83Z")
        + line("M-9 96L7 102L-7 108L5 114L-4 120L2 126", 0.8, cloth)
        + band(GOLD, "M-12 85L-1 138L12 85", 2.6),
        "S": line("M-1 88Q-4 116 0 145M-19 128Q0 138 19 128", 0.7)
        + braid(cloak, GOLD, "M20 88Q6 116 -17 132", 6),
        "B": shape(trim, "M0 82L10 80L26 87Q24 118 17 139L0 146Z")
        + pearls(GOLD, "M0 92V140", 2.6)
        + braid(CHESTNUT, GOLD, "M-19 88Q-6 116 17 132", 3.6),
    }
    hose = {"D": (trim, LINEN), "C": (cloth, trim), "S": (trim, trim), "B": (trim, cloth)}[suit]
    return (
        cape
        + legs(*hose, {"D": 7, "C": 0, "S": 9, "B": 4}[suit], boot=suit in "SB")
        + hips
        + chest
        + wash("M26 87Q24 118 17 139L11 141Q19 116 18 85Z")
        + fronts[suit]
        + braid(CHESTNUT, GOLD, "M-17 139L0 144L17 139", 3.4)
        + disc(GOLD, 0, 144, 3)
    )


def veil() -> str:
    return shape(
        GAUZE, "M-8 46C-30 60 -24 110 -44 150Q-20 170 0 150Q30 186 52 166C34 130 38 64 12 44Z"
    ) + line("M22 70Q28 120 44 166M-20 76Q-24 120 -36 152", 0.5)


def lady(suit: str, cloth: str, under: str) -> str:
    skirt = "M-14 132C-40 150 -44 220 -56 272Q-42 281 -28 277Q0 285 28 278Q48 282 64 272C46 226 42 150 14 132Z"
    if suit in "DS":
        gown = (
            shape(cloth, skirt)
            + shape(under, "M0 138Q-14 200 -27 277Q0 285 27 278Q14 200 0 138Z")
            + strewn("giglio", 0.17, (0, 192), (0, 222), (-9, 247), (9, 247))
            + braid(cloth, GOLD, "M-25 267Q0 274 25 267", 5)
            + paired(
                wash(
                    "M14 146Q30 200 36 278L44 278Q34 200 14 146M22 144Q40 190 49 276L54 273Q42 170 22 144"
                ),
                line("M14 148Q30 200 36 277M24 152Q39 196 47 275", 0.6),
                braid(GOLD, cloth, "M1 141Q14 200 27 276", 4.6),
            )
        )
    else:
        gown = (
            shape(under, skirt)
            + wash(
                "M-34 200L-42 278L-34 277ZM-14 220L-18 280L-8 281ZM8 220L8 281L18 280ZM30 220L36 279L46 279Z"
            )
            + line("M-34 200L-42 277M-14 220L-18 279M8 230V280M30 230L36 278", 0.6)
            + braid(cloth, GOLD, "M-52 266Q0 282 59 266", 5)
            + shape(cloth, "M-14 132Q-34 146 -39 184C-30 222 10 250 57 253C44 206 40 150 14 132Z")
            + wash(
                "M-30 160Q-8 216 47 228Q-12 228 -30 160M-24 150Q0 192 41 200Q-6 204 -24 150M-16 144Q6 170 35 173Q0 180 -16 144",
                opacity=0.3,
            )
            + line("M-30 160Q-8 216 47 228M-24 150Q0 192 41 200M-16 144Q6 170 35 173", 0.6)
            + braid(GOLD, under, "M-38 184C-30 222 10 250 56 252", 4.6)
        )
    return (
        gown
        + shape(
            cloth, "M-23 87L-15 89Q0 104 16 89L23 87Q22 112 14 133L0 143L-14 133Q-22 112 -23 87Z"
        )
        + shape(under, "M-11 98Q0 103 11 98L0 140Z")
        + line("M-8 106H8M-6 113H6M-4 120H4M-2 127H2", 1, GOLD)
        + wash("M23 87Q22 112 14 133L9 136Q17 112 17 92Z")
        + pearls(GOLD, "M-14 133L0 142L14 133", 3)
    )


def neckline() -> str:
    return braid(GOLD, LINEN, "M-17 89L-14 101Q0 105 15 101L19 89", 3.2)


def sovereign(suit: str, mantle: str, robe: str) -> str:
    hem = 262 if suit in "CB" else 212
    flare = 32 if suit in "CB" else 29
    return (
        shape(
            mantle,
            "M-28 88C-50 130 -54 220 -64 272Q-30 280 0 270Q36 282 68 272C56 220 50 130 28 88Z",
        )
        + shape(LINEN, "M-22 100L-42 274Q-20 274 0 268Q20 275 44 275L22 100Z")
        + wash("M-22 100L-42 274Q-20 274 0 268Q20 275 44 275L22 100Z", opacity=0.14)
        + strewn("ermine", 0.9, (-30, 232), (-31, 256), (31, 236), (32, 258), (0, 244))
        + legs(STEEL if suit == "S" else mantle, STEEL if suit == "S" else mantle, 2)
        + shape(robe, f"M-24 86L-20 142L{-flare} {hem}Q0 {hem + 9} {flare} {hem}L20 142L24 86Z")
        + paired(wash(f"M8 146L12 {hem + 3}H19Z"), line(f"M8 148L12 {hem}M15 148L23 {hem}", 0.6))
        + braid(
            GOLD, mantle, f"M0 112V{hem}M{2 - flare} {hem - 2}Q0 {hem + 6} {flare - 2} {hem - 2}", 6
        )
        + braid(CHESTNUT, GOLD, "M-20 143Q0 149 20 143", 5)
        + disc(GOLD, 0, 146, 4.2)
        + paired(
            wash("M38 130Q48 200 50 274L57 273Q50 190 38 130"),
            line("M38 140Q47 200 50 273", 0.6),
            strewn("giglio", 0.11, (43, 182), (47, 212), (52, 244)),
            shape(LINEN, "M18 100Q24 200 36 276L46 276Q34 200 28 100Z"),
            strewn("ermine", 0.8, (28, 164), (31, 190), (34, 216), (37, 242), (40, 266)),
        )
    )


def tippet(jewel: str) -> str:
    """The ermine cape that a king wears over his sleeves."""
    return (
        shape(
            LINEN,
            "M-9 77Q-32 80 -39 102Q-30 112 -20 111Q-10 118 0 115Q10 118 20 111Q30 112 39 102Q32 80 10 77Z",
        )
        + paired(strewn("ermine", 0.85, (30, 100), (23, 89), (18, 105)))
        + pearls(GOLD, "M-17 83Q-14 106 0 108Q14 106 17 83", 3)
        + disc(GOLD, 0, 112, 5)
        + disc(jewel, 0, 112, 2.4)
    )
