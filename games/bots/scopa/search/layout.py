"""Where things are in the two rows of integers that the compiled code works on."""

# The rules. An option with several values holds the index of its value in `CHOICES`.
(
    SEATS,
    SIDES,
    HAND_SIZE,
    CARTE,
    DENARI,
    SETTEBELLO_ON,
    REBELLO_ON,
    PRIMIERA,
    FOUR_SUITS,
    SCOPA,
    NAPULA,
    ACCUSE,
    ASSO,
    ACE_ITSELF,
    LAST_SCOPA,
    SINGLE_CAPTURES,
    FEWEST_CARDS,
    A_PERDERE,
    CAPTURE,
    ANY_SUM,
    SETTE,
    GRANDE_ON,
    ACCUSE_SCALE,
    TARGET,  # 0 when the match score is to be ignored
    TOTALS,  # one for each side
) = range(25)
MOST_SIDES = 6
SIDE_OF = TOTALS + MOST_SIDES  # one for each seat
RULES_SIZE = SIDE_OF + 6

CHOICES = {
    "carte": ("no", "most", "each"),
    "napula": ("no", "semplice", "scala", "napoleone", "piccola"),
    "accuse": ("no", "manual", "auto"),
    "asso": ("no", "piglia_tutto", "sbarazzino"),
    "ace_takes_itself": ("no", "yes", "scopa"),
    "capture": ("sum", "fifteen", "both"),
    "sette": ("no", "most", "then_sixes"),
    "accuse_scale": ("classic", "cirulla"),
}
MOST, EACH = 1, 2
SEMPLICE, NAPOLEONE, PICCOLA = 1, 3, 4
AUTO = 2
SBARAZZINO = 2
ITSELF_SCOPA = 2
SUM, FIFTEEN = 0, 1
THEN_SIXES = 2
CIRULLA = 1

# The position.
TABLE = 0
TURN = 1
STOCK = 2  # how many cards are undealt
LEFT = 3  # how many cards are still to be played, the stock included
TAKER = 4  # the side that captured last, or -1
SHOWN = 5  # declared cards
HANDS = 6  # one for each seat
PASSED = 12  # for each seat, the cards that would have captured when it laid one of this hand
PILES = 18  # one for each side
BONUS = 24  # for each side, the points from scope and accuse
MANNERS = 30  # two bits for each seat: how it judges moves
DECLARED = 31  # the part of the bonuses that is accuse, as `FIELD` bits for each side
POSITION_SIZE = 32
FIELD = 10

# A move is the mask of the cards taken, with the number of the card played above it.
CARD_SHIFT = 40
MAX_MOVES = 4096  # a test shows that no deal can reach a position with so many
CROWDED = 9  # a table with more cards than this can offer hundreds of fifteens
