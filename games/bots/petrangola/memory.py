"""What a seat can work out from the moves of a hand."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from games.bots.players import SeatView
from games.engine.cards import Cards


@dataclass(frozen=True, slots=True)
class Turn:
    """One turn as everybody saw it. A knock gives and takes nothing."""

    shown: Cards
    """The cards then in the player's hand that have been seen, then or since."""
    table: Cards
    gives: Cards
    takes: Cards
    last_lap: bool


@dataclass(frozen=True, slots=True)
class Rival:
    seat: int
    known: Cards
    """The cards that it picked up and still holds."""
    turns: tuple[Turn, ...]
    plays_again: bool
    """Whether it has another turn before the showdown."""


def exchange(move: str) -> tuple[Cards, Cards]:
    """The cards that a move gives and takes."""
    if ">" not in move:
        return (), ()
    gives, takes = move.split(">")
    return tuple(gives.split("+")), tuple(takes.split("+"))


def without(cards: Iterable[str], gone: Iterable[str]) -> Cards:
    """Each of `gone` takes one card away, so that its twin stays."""
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return tuple(left)


def rivals(view: SeatView) -> list[Rival]:
    """The other players still in the game, in playing order from the next."""
    order = [(view["seat"] + step) % view["seats"] for step in range(1, view["seats"])]
    living = [seat for seat in order if view["lives"][seat] > 0]
    stop = living.index(view["knocker"]) if view["knocker"] in living else len(living)
    turns = _turns(view)
    return [
        Rival(seat, _picked_up(view, seat), tuple(reversed(turns[seat])), place < stop)
        for place, seat in enumerate(living)
    ]


def check(view: SeatView) -> None:
    """Refuse a view that no hand could give. Compiled code does not check its indexes."""
    lives, seat, knocker = view["lives"], view["seat"], view["knocker"]
    if len(lives) != view["seats"] or lives[seat] < 1 or sum(n > 0 for n in lives) < 2:
        raise ValueError("lives must have a number per seat, with this seat and another alive.")
    others = rivals(view)
    if knocker is not None and knocker not in [rival.seat for rival in others]:
        raise ValueError("knocker must be null or another seat that is still in the game.")
    if len(view["hand"]) != 3 or len(view["table"]) != (0 if "leave" in view["legal"] else 3):
        raise ValueError("hand and table have three cards each, once the dealer has chosen.")
    for gives, takes in map(exchange, view["legal"]):
        if without(gives, view["hand"]) or without(takes, view["table"]):
            raise ValueError("legal swaps cards that are not in the hand and on the table.")
    seen = [*view["hand"], *view["table"], *(card for rival in others for card in rival.known)]
    possible = all(
        len(turn.shown) == len(rival.known) <= 3
        and len(turn.table) in (0, 3)
        and not without(turn.gives, turn.shown)
        and not without(turn.takes, turn.table)
        for rival in others
        for turn in rival.turns
    )
    if not possible or max(Counter(seen).values()) > view["rules"].get("packs", 1):
        raise ValueError("moves cannot have led to this hand and table.")


def turns_taken(view: SeatView) -> int:
    return sum(played["seat"] == view["seat"] for played in view["moves"])


def _picked_up(view: SeatView, seat: int) -> Cards:
    known: Cards = ()
    for played in view["moves"]:
        if played["seat"] == seat:
            gives, takes = exchange(played["move"])
            known = without(known, gives) + takes
    return known


def _turns(view: SeatView) -> list[list[Turn]]:
    """Every seat's turns, latest first, found by undoing the moves."""
    moves = [played["move"] for played in view["moves"]]
    all_three = 3 if view["rules"].get("swap_all_knocks") else None
    knocks = [move == "knock" or len(exchange(move)[0]) == all_three for move in moves]
    first_knock = knocks.index(True) if any(knocks) else len(moves)
    shown = [_picked_up(view, seat) for seat in range(view["seats"])]
    table = tuple(view["table"])
    turns: list[list[Turn]] = [[] for _ in shown]
    for number in reversed(range(len(moves))):
        if moves[number] == "leave":
            continue  # says nothing about the hand that the dealer got instead
        seat = view["moves"][number]["seat"]
        gives, takes = exchange(moves[number])
        shown[seat] = without(shown[seat], takes) + gives
        # The dealer chooses before there is a table.
        table = without(table, gives) + takes if number else ()
        turns[seat].append(Turn(shown[seat], table, gives, takes, number > first_knock))
    return turns
