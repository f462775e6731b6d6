"""A deck's drawing, and the SVG sprite made from it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

WIDTH = 200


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

    def sprite(self) -> str:
        parts = "\n".join(f'<g id="{name}">{shape}</g>' for name, shape in self.parts.items())
        cards = "\n".join(
            f'<symbol id="c{name}" viewBox="0 0 {WIDTH} {self.height}">{face}</symbol>'
            for name, face in self.cards.items()
        )
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg">\n<defs>\n{parts}\n</defs>\n{cards}\n</svg>\n'
        )

    def thumbnail(self) -> str:
        """The telling card as a file of its own, with only the parts that it uses."""
        face = self.cards[self.telling_card]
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
            f'<rect width="100%" height="100%" fill="#1d5c3f"/>{self.sprite()}{placed}</svg>'
        )


def place(
    part: str, x: float, y: float, scale: float = 1, turn: float = 0, *, mirror: bool = False
) -> str:
    """Put a part's origin at (x, y), scaled, turned clockwise in degrees, and perhaps mirrored."""
    transform = f"translate({round(x, 1):g} {round(y, 1):g})"
    if turn:
        transform += f"rotate({round(turn, 1):g})"
    if mirror:
        transform += f"scale({-scale:.3g} {scale:.3g})"
    elif scale != 1:
        transform += f"scale({scale:.3g})"
    return f'<use href="#{part}" transform="{transform}"/>'


def moved(
    shapes: str, x: float, y: float, scale: float = 1, turn: float = 0, *, mirror: bool = False
) -> str:
    """Do for shapes that are used once what `place` does for a part."""
    across = -scale if mirror else scale
    transform = f"translate({x:g} {y:g})rotate({turn:g})scale({across:g} {scale:g})"
    return f'<g transform="{transform}">{shapes}</g>'
