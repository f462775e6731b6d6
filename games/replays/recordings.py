"""A record made ready to be opened at any position, at the cost of one deal's moves."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple
from urllib.parse import urlencode

from accounts.preferences import Preferences
from games.engine import Position, Record
from games.engine.game import Scores
from games.matches.models import Deal, Seat
from games.matches.records import record_of
from games.matches.state import State
from games.table.scene import Player, Scene


class Start(NamedTuple):
    """What a deal inherits from those before it."""

    dealer: int
    scores: Scores


class Spot(NamedTuple):
    """A position, and how it is looked at. `move` moves of the deal have been made."""

    deal: int
    move: int
    seat: int
    open_hands: bool = False

    def query(self) -> str:
        place = urlencode({"deal": self.deal, "move": self.move, "seat": self.seat})
        return f"?{place}&open=1" if self.open_hands else f"?{place}"


@dataclass(frozen=True, slots=True)
class Recording:
    title: str
    url: str
    """The address of its replay."""
    record: Record
    starts: Sequence[Start]
    winners: tuple[int, ...]
    computers: tuple[int, ...] = ()

    def link(self, spot: Spot) -> str:
        return self.url + spot.query()

    def position(self, deal: int, move: int) -> Position:
        record, (dealer, scores) = self.record, self.starts[deal]
        deck = record.deals[deal].deck
        position = record.rules.start(len(record.players), dealer, scores, deck, deal)
        for text in record.deals[deal].moves[:move]:
            position = position.play(text)
        return position

    @property
    def is_drawn(self) -> bool:
        deals = self.record.deals
        outcome = self.position(len(deals) - 1, len(deals[-1].moves)).outcome() if deals else None
        return bool(outcome and outcome.drawn)

    def players(self, me: int | None) -> list[Player]:
        record = self.record
        sides = record.rules.sides(len(record.players))
        return [
            Player(
                number=number,
                name=name,
                side=sides[number],
                kind=Seat.Kind.COMPUTER if number in self.computers else Seat.Kind.PERSON,
                is_me=number == me,
            )
            for number, name in enumerate(record.players)
        ]

    def scene(self, spot: Spot, preferences: Preferences) -> Scene:
        position = self.position(spot.deal, spot.move)
        view, players = position.view(spot.seat), self.players(spot.seat)
        scene = Scene(self.title, self.record.rules, view, players, preferences, is_replay=True)
        return replace(scene, open_hands=position.hands) if spot.open_hands else scene


def recording_of(state: State) -> Recording:
    """Like the record that it holds, it has only the finished deals of a running match."""
    match, record = state.match, record_of(state)
    deals = Deal.objects.filter(match_id=match.pk, number__lt=len(record.deals))
    return Recording(
        title=match.title,
        url=f"{match.get_absolute_url()}replay/",
        record=record,
        starts=[Start(dealer, tuple(s)) for dealer, s in deals.values_list("dealer", "scores")],
        winners=state.winners,
        computers=tuple(seat.number for seat in state.seats if seat.kind == Seat.Kind.COMPUTER),
    )
