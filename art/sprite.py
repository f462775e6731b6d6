"""A deck's drawing, and the SVG sprite made from it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

WIDTH = 200
SUITS = "DCSB"


@dataclass(frozen=True, slots=True)
class Drawing:
    """SVG fragments on a card `WIDTH` units wide and `height` tall.

    Pages show a card with `<use href="sprite.svg#c7D">`. Browsers disagree on gradients,
    patterns, clips, masks, filters and style sheets in such an outside file, so a drawing
    has only flat shapes with presentation attributes.
    """

    height: int
    parts: Mapping[str, str]
    """Shapes that cards share, by id: `<use href="#coin">` places one."""
    cards: Mapping[str, str]
    """Each face by its name (`7D`), and `back`."""
    telling_card: str = "KD"
    """The one that stands for the deck where it is chosen."""

    def reinked(self, inks: Mapping[str, str]) -> "Drawing":
        """The same blocks, with some of their colours changed for others."""

        def printed(shapes: Mapping[str, str]) -> dict[str, str]:
            return {
                name: re.sub("#[0-9a-f]{6}", lambda ink: inks.get(ink[0], ink[0]), shape)
                for name, shape in shapes.items()
            }

        return replace(self, parts=printed(self.parts), cards=printed(self.cards))

    def sprite(self, *, with_back: bool = False) -> str:
        shown = {name: face for name, face in self.cards.items() if with_back or name != "back"}
        used = self._used_by("".join(shown.values()))
        parts = "\n".join(f'<g id="{name}">{self.parts[name]}</g>' for name in used)
        cards = "\n".join(
            f'<symbol id="c{name}" viewBox="0 0 {WIDTH} {self.height}">{face}</symbol>'
            for name, face in shown.items()
        )
        # Hidden, or Chromium would style all of it, besides the cards that a page uses.
        hidden = f'<svg display="none">\n<defs>\n{parts}\n</defs>\n{cards}\n</svg>'
        return f'<svg xmlns="http://www.w3.org/2000/svg">{hidden}</svg>\n'

    def picture(self, card: str) -> str:
        """One card as a file of its own, with only the parts that it uses."""
        face = self.cards[card]
        parts = "".join(f'<g id="{name}">{self.parts[name]}</g>' for name in self._used_by(face))
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {self.height}">'
            f"<defs>{parts}</defs>{face}</svg>\n"
        )

    def _used_by(self, shapes: str) -> list[str]:
        names = set(re.findall('href="#([^"]+)"', shapes))
        return sorted(names.union(*(self._used_by(self.parts[name]) for name in names)))

    def contact_sheet(self, names: list[str], card_width: int) -> str:
        """Lay the named cards out on felt, a suit to a row."""
        columns = max(len(names) // 4, min(len(names), 6))
        card_height = card_width * self.height // WIDTH
        step_x, step_y = card_width + 8, card_height + 8
        placed = "".join(
            f'<use href="#c{name}" x="{8 + i % columns * step_x}" y="{8 + i // columns * step_y}"'
            f' width="{card_width}" height="{card_height}"/>'
            for i, name in enumerate(names)
        )
        width, height = 8 + columns * step_x, 8 + -(-len(names) // columns) * step_y
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
            f'<rect width="100%" height="100%" fill="#1d5c3f"/>'
            f"{self.sprite(with_back=True)}{placed}</svg>"
        )
