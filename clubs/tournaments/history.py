"""What has been played, as pairing and standings need to know it. Entries are their ids."""

from collections.abc import Sequence
from dataclasses import dataclass

SWISS, ROUND_ROBIN, KNOCKOUT = "swiss", "round_robin", "knockout"
A, B, DRAW, NEITHER = "a", "b", "draw", "neither"


@dataclass(frozen=True, slots=True)
class Meeting:
    a: int
    b: int
    winner: str = ""
    """`A`, `B`, `DRAW`, `NEITHER` if both stayed away, or empty until there is a result."""
    scores: tuple[int, int] = (0, 0)
    margins: Sequence[int] = ()
    """In duplicate, what `a` scored on each deal, less what `b` did."""

    @property
    def losers(self) -> tuple[int, ...]:
        return {A: (self.b,), B: (self.a,), NEITHER: (self.a, self.b)}.get(self.winner, ())


@dataclass(frozen=True, slots=True)
class Pairing:
    """One round."""

    meetings: Sequence[Meeting]
    bye: int | None = None

    @property
    def entries(self) -> list[int]:
        seated = [entry for meeting in self.meetings for entry in (meeting.a, meeting.b)]
        return seated if self.bye is None else [*seated, self.bye]


def knocked_out(rounds: Sequence[Pairing]) -> set[int]:
    return {entry for each in rounds for meeting in each.meetings for entry in meeting.losers}
