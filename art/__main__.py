"""Rebuild the card sprites, or draw a contact sheet to look at."""

import argparse
import importlib
import pkgutil
from pathlib import Path

from art import decks
from art.sprite import Drawing

SPRITES = Path(__file__).parent.parent / "games/table/static/table/decks"
SLUGS = [module.name for module in pkgutil.iter_modules(decks.__path__) if module.ispkg]


def drawing(slug: str) -> Drawing:
    result: Drawing = importlib.import_module(f"art.decks.{slug}").draw()
    return result


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m art", description=__doc__)
    parser.add_argument("decks", nargs="*", default=SLUGS, help=", ".join(SLUGS))
    parser.add_argument("--sheets", type=Path, help="also write contact sheets to this folder")
    parser.add_argument("--cards", type=str.split, help='only these on the sheet: "JD QD KD"')
    parser.add_argument("--width", type=int, default=150, help="of a card on the sheet, in pixels")
    args = parser.parse_args()
    SPRITES.mkdir(parents=True, exist_ok=True)
    for slug in args.decks:
        deck = drawing(slug)
        (SPRITES / f"{slug}.svg").write_text(deck.sprite(), encoding="utf-8")
        if args.sheets:
            args.sheets.mkdir(parents=True, exist_ok=True)
            sheet = deck.contact_sheet(args.cards or list(deck.cards), args.width)
            (args.sheets / f"{slug}.svg").write_text(sheet, encoding="utf-8")


if __name__ == "__main__":
    main()
