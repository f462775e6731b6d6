"""The end of `table/cards.css`, which gives each deck's shape to the layouts."""

from art.sprite import WIDTH
from games.table.decks import DECKS, UPLOADED_HEIGHTS

HEADING = "/* Height over width, to fit a card into a given height. `python -m art` writes all that follows. */\n"


def with_ratios(styles: str) -> str:
    heights = {f'="{deck.slug}"': deck.height for deck in DECKS.values()}
    # An uploaded deck's slug ends with its height.
    heights |= {f'$="-{height}"': height for height in UPLOADED_HEIGHTS}
    rules = "".join(
        f"[data-deck{test}] {{\n  --card-ratio: {height / WIDTH:g};\n}}\n"
        for test, height in heights.items()
    )
    return styles[: styles.index(HEADING)] + HEADING + rules
