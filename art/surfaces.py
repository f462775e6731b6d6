"""Remake the seamless tiles of the table's surfaces: `python -m art.surfaces`.

The textures are SVG noise filters, which a browser would have to compute on every visit. Each tile
has its colour baked in, because noise with transparency compresses badly.
"""

import re
from pathlib import Path

from art.rendering import chromium, save_webp

ROOT = Path(__file__).parent.parent
TEXTURES = Path(__file__).parent / "textures"
TABLE = ROOT / "games" / "table" / "static" / "table" / "backgrounds"
SITE = ROOT / "core" / "static" / "site"

TILES = {
    TABLE / "felt-green.webp": ("felt", "#17603f"),
    TABLE / "felt-red.webp": ("felt", "#80202b"),
    TABLE / "felt-blue.webp": ("felt", "#1c4a7a"),
    TABLE / "walnut.webp": ("wood", "#54331f"),
    TABLE / "oak.webp": ("wood", "#7e552b"),
    TABLE / "marble.webp": ("marble", "#14231f"),
    TABLE / "tablecloth.webp": ("tablecloth", "#a2504a"),
    TABLE / "slate.webp": ("slate", "#2e353c"),
    SITE / "grain.webp": ("grain", "#1b6047"),
}
QUALITY = 92


def main() -> None:
    with chromium() as browser:
        for path, (texture, colour) in TILES.items():
            svg = (TEXTURES / f"{texture}.svg").read_text(encoding="utf-8")
            width, height = re.findall(r'width="(\d+)" height="(\d+)"', svg)[0]
            html = f"<style>svg {{ display: block; background: {colour} }}</style>{svg}"
            save_webp(browser, html, (int(width), int(height)), path, QUALITY)


if __name__ == "__main__":
    main()
