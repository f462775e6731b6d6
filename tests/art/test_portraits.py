"""The computer opponents' portraits."""

from xml.etree import ElementTree

from art.__main__ import PORTRAITS
from art.portraits import portraits


def test_portraits_are_what_the_drawings_build():
    committed = {path.stem: path.read_text(encoding="utf-8") for path in PORTRAITS.iterdir()}
    assert committed == portraits()


def test_portraits_are_square_small_and_free_of_inline_styles():
    for name, text in portraits().items():
        *_corner, width, height = ElementTree.fromstring(text).get("viewBox").split()
        assert width == height, name
        assert len(text.encode()) <= 5_000, name
        assert "style" not in text, name
