"""A card's back: a small motif, repeated in a border."""

from art.pen.brushes import panel
from art.pen.placing import layers, strewn


def tiled(height: int, ground: str, ink: str, motif: str) -> tuple[dict[str, str], str]:
    """Its parts and its picture. The motif fits in a square of 24."""
    rows = (height - 40) // 24
    top = (height - 24 * (rows - 1)) / 2
    parts = {"motif": motif, "motifs": strewn("motif", 1, *((x, 0) for x in range(28, 173, 24)))}
    picture = layers(
        panel(height, 7, 7, ground),
        panel(height, 12, 3, "none", ink),
        strewn("motifs", 1, *((0, top + 24 * row) for row in range(rows))),
    )
    return parts, picture
