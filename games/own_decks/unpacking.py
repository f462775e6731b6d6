"""A ZIP of pictures, as a whole deck or as a list of what is wrong with it."""

import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from statistics import median
from typing import IO, NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from PIL import Image

from games.engine.cards import DECK_40, DECK_52
from games.own_decks import pictures
from games.own_decks.naming import BACK, recognise
from games.table import decks

MOST_FILES = 500
MOST_PICTURE_MB = 15
_SUFFIXES = {".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff"}
_DAMAGED = (zipfile.BadZipFile, zlib.error, OSError, EOFError, ValueError, RuntimeError)
_MOST_NAMED = 12


class Unpacked(NamedTuple):
    pictures: dict[str, bytes]
    height: int
    left_out: list[str]
    """Pictures that are no card, such as jokers."""

    @property
    def has_52(self) -> bool:
        return len(self.pictures) > len(DECK_52)


def unpack(file: IO[bytes], *, french_suits: bool) -> Unpacked:
    """Raises `ValidationError`, with every fault that it can see."""
    try:
        archive = zipfile.ZipFile(file)
    except _DAMAGED:
        raise ValidationError(_("That is not a ZIP file, or it is damaged.")) from None
    with archive:
        if len(archive.infolist()) > MOST_FILES:
            raise ValidationError(_("A ZIP may hold %(count)d files.") % {"count": MOST_FILES})
        paths = [path for path in archive.namelist() if _is_picture(path)]
        if not paths:
            raise ValidationError(_("The ZIP has no picture in it: PNG, JPEG or WebP."))
        # Halfway between the two sizes, so that an incomplete deck is still told what it lacks.
        has_52 = len(set(recognise(paths, has_52=True).values())) > 47
        cards = recognise(paths, has_52=has_52)
        left_out = [path for path in paths if path not in cards]
        if faults := list(_faults(cards, DECK_52 if has_52 else DECK_40, french_suits)):
            if left_out:
                faults.append(not_recognised(left_out))
            raise ValidationError(faults)
        opened = _open_all(archive, cards)
    shape = median(200 * picture.height / picture.width for picture in opened.values())
    height = min(decks.UPLOADED_HEIGHTS, key=lambda each: abs(each - shape))
    drawn = {card: pictures.as_card(picture, height) for card, picture in opened.items()}
    return Unpacked(drawn, height, left_out)


def not_recognised(paths: Sequence[str]) -> str:
    return _("No card was recognised in the names of these: %(files)s.") % {"files": _some(paths)}


def _is_picture(path: str) -> bool:
    file = PurePosixPath(path.replace("\\", "/"))
    is_hidden = file.name.startswith(".") or "__MACOSX" in file.parts
    return file.suffix.lower() in _SUFFIXES and not is_hidden


def _faults(cards: dict[str, str], wanted: Sequence[str], french_suits: bool) -> Iterator[str]:
    wording = decks.DECKS["francesi" if french_suits else "napoletane"]

    def name(card: str) -> str:
        return _("the back") if card == BACK else decks.the_card(wording, card)

    files = defaultdict(list)
    for path, card in cards.items():
        files[card].append(path)
    if missing := [name(card) for card in (BACK, *wanted) if card not in files]:
        yield _("Missing: %(cards)s.") % {"cards": ", ".join(missing)}
    for card, paths in files.items():
        if len(paths) > 1:
            yield _("Doubled: %(card)s, in %(files)s.") % {
                "card": name(card),
                "files": _some(paths),
            }


def _open_all(archive: zipfile.ZipFile, cards: dict[str, str]) -> dict[str, Image.Image]:
    opened, faults = {}, []
    limits = {
        "megabytes": MOST_PICTURE_MB,
        "megapixels": pictures.MOST_PIXELS // 10**6,
        "least": pictures.LEAST_SIDE,
    }
    for path, card in cards.items():
        try:
            opened[card] = pictures.opened(_content(archive, path))
        except pictures.WrongSize:
            reason = _(
                "%(file)s is too large or too small. A picture may have %(megabytes)d MB and"
                " %(megapixels)d megapixels, and needs %(least)d pixels a side."
            )
            faults.append(reason % {"file": path, **limits})
        except (pictures.Unreadable, *_DAMAGED):
            reason = _("%(file)s cannot be read as a picture. Is it damaged, or locked?")
            faults.append(reason % {"file": path})
    if faults:
        raise ValidationError(faults)
    return opened


def _content(archive: zipfile.ZipFile, path: str) -> bytes:
    most = MOST_PICTURE_MB * 2**20
    # The other methods unpack all that they are given, however little is asked for.
    if archive.getinfo(path).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise pictures.Unreadable
    with archive.open(path) as member:
        content = member.read(most + 1)
    if len(content) > most:
        raise pictures.WrongSize
    return content


def _some(paths: Sequence[str]) -> str:
    return ", ".join(paths[:_MOST_NAMED]) + (", …" if len(paths) > _MOST_NAMED else "")
