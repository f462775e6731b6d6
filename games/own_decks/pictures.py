"""An uploaded picture, drawn anew as a card. Nothing of the file is kept but what it shows."""

import io
import warnings

from PIL import Image, ImageDraw, ImageOps

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
MOST_PIXELS = 25_000_000
LEAST_SIDE = 60
WIDTH = 400
_CORNER = 24
_LARGEST = (3 * WIDTH // 2, 4 * WIDTH)


class Unreadable(Exception):
    pass


class WrongSize(Exception):
    pass


def opened(content: bytes) -> Image.Image:
    """Upright, on white, and no larger than it needs to be."""
    try:
        with warnings.catch_warnings(action="ignore"):
            picture: Image.Image = Image.open(io.BytesIO(content), formats=FORMATS)
            if picture.width * picture.height > MOST_PIXELS or min(picture.size) < LEAST_SIDE:
                raise WrongSize
            picture.draft("RGB", (WIDTH, WIDTH))
            picture = ImageOps.exif_transpose(picture).convert("RGBA")
    except Image.DecompressionBombError:
        raise WrongSize from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise Unreadable from None
    if picture.width > picture.height:
        picture = picture.rotate(-90, expand=True)
    picture.thumbnail(_LARGEST)
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")


def as_card(picture: Image.Image, height: int) -> bytes:
    """`height` is that of a card 200 wide."""
    size = (WIDTH, height * WIDTH // 200)
    card = Image.frombytes("RGB", size, picture.resize(size, Image.Resampling.LANCZOS).tobytes())
    card.putalpha(_rounded(size))
    webp = io.BytesIO()
    card.save(webp, "WEBP", quality=80, method=2)
    return webp.getvalue()


def _rounded(size: tuple[int, int]) -> Image.Image:
    """Drawn twice as large, for a smooth edge."""
    mask = Image.new("L", (2 * size[0], 2 * size[1]))
    box = (0, 0, mask.width - 1, mask.height - 1)
    ImageDraw.Draw(mask).rounded_rectangle(box, 2 * _CORNER, fill=255)
    return mask.reduce(2)
