"""What a game provides for practice."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from games.engine import Position, SeatView
from games.table.decks import Deck


class Theme(NamedTuple):
    """Its texts are translatable."""

    label: str
    moral: str
    """Why the best move is best, in any puzzle of this theme."""
    reasons: tuple[str, ...] = ()
    """The kinds of the coach's reasons that put a position under it."""


class Strategy(NamedTuple):
    """A short lesson. Its positions are puzzles of the theme of the same slug."""

    slug: str
    title: str
    paragraphs: tuple[str, ...]


class Solved(NamedTuple):
    """An ending, played out with the best moves on both sides."""

    margins: Mapping[str, float]
    """By legal move, for the mover."""
    themes: Callable[[str, str], list[str]]
    """What sets the first of two moves above the second."""


@dataclass(frozen=True, kw_only=True)
class Practice:
    puzzles: Path
    """As `circolo puzzles` prints them."""
    themes: Mapping[str, Theme]
    strategies: Sequence[Strategy]
    least_gain: float
    """By how much a search must put one move ahead, in the unit of `weigh`."""
    solve: Callable[[Position], Solved | None] | None
    """It gives None unless the mover can work out every card."""
    briefing: Callable[[SeatView, Deck], str]
    """What someone who had followed the deal would know."""
    proof: Callable[[Position, str, str], str] | None
    """For a position that can be solved: how the deal ends after a move, and after the best."""
