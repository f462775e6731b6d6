"""Remake the home-screen icons from the logo: `python -m art.icons`."""

from pathlib import Path

from art.rendering import chromium

SITE = Path(__file__).parent.parent / "core" / "static" / "site"

# Phones cut their own shape out of these, so the felt must reach the corners.
SQUARE = "#felt { rx: 0 }"
# A mask may keep no more than the central circle, 80% of the icon's width.
SAFE_ZONE = "#cards { transform: scale(0.82); transform-origin: center }"

ICONS = {
    "icon-192.png": (192, ""),
    "icon-512.png": (512, ""),
    "icon-maskable-512.png": (512, SQUARE + SAFE_ZONE),
    "apple-touch-icon.png": (180, SQUARE),
}


def main() -> None:
    logo = (SITE / "logo.svg").read_text(encoding="utf-8")
    with chromium() as browser:
        page = browser.new_page()
        for name, (size, style) in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>body {{ margin: 0 }} {style}</style>{logo}")
            page.screenshot(path=SITE / name, omit_background=True)


if __name__ == "__main__":
    main()
