"""A seat view, rebuilt as a position for the compiled code, with a first guess at the rest."""

import random
from typing import NamedTuple

import numpy as np

from games.bots.players import SeatView
from games.engine.scopa.moves import ACCUSA

from . import layout as at
from .bits import Ints
from .encoding import encode_cards, encode_move, encode_rules
from .trials import advance
from .worlds import Evidence


class Knowledge(NamedTuple):
    rules: Ints
    world: Ints
    evidence: Evidence


def _replay(view: SeatView, rules: Ints) -> tuple[Ints, Ints, Ints]:
    """The public position now; and before each move of these hands, with that move."""
    seats, dealt = view["seats"], view["seats"] * int(rules[at.HAND_SIZE])
    position = np.zeros(at.POSITION_SIZE, np.int64)
    position[at.TABLE] = encode_cards(view["opening"])
    position[at.TURN] = (view["dealer"] + 1) % seats
    position[at.LEFT] = 40 - len(view["opening"])
    position[at.TAKER] = -1
    plays = [encode_move(each["move"]) for each in view["moves"] if each["move"] != ACCUSA]
    earlier = len(plays) - len(plays) % dealt
    pasts = np.zeros((len(plays) - earlier, at.POSITION_SIZE), np.int64)
    for accusa in view["accuse"]:
        position[at.BONUS + accusa["seat"] % rules[at.SIDES]] += accusa["points"]
        position[at.SHOWN] |= encode_cards(accusa["cards"])
    for move in plays[:earlier]:
        advance(rules, position, move)
    position[at.STOCK] = view["stock"]
    position[at.PASSED : at.PASSED + seats] = 0
    for index, move in enumerate(plays[earlier:]):
        pasts[index] = position
        pasts[: index + 1, at.HANDS + position[at.TURN]] |= 1 << (move >> at.CARD_SHIFT)
        advance(rules, position, move)
    return position, pasts, np.array(plays[earlier:], np.int64)


def read(view: SeatView, rng: random.Random) -> Knowledge:
    rules = encode_rules(view["rules"], view["seats"])
    world, pasts, moves = _replay(view, rules)
    seen = int(world[at.TABLE] | world[at.PILES :][:3].sum())
    world[at.HANDS + view["seat"]] = encode_cards(view["hand"])
    for accusa in view["accuse"]:
        world[at.HANDS + accusa["seat"]] |= encode_cards(accusa["cards"]) & ~seen
    known = [int(hand) for hand in world[at.HANDS :][: view["seats"]]]

    cards = [card for card in range(40) if not (seen | sum(known)) >> card & 1]
    holders = [-1] * view["stock"]
    for seat, size in enumerate(view["hand_sizes"]):
        holders += [seat] * (size - known[seat].bit_count())
    # The compiled code checks no bounds, so a view that does not add up must never reach it.
    _require(len(cards) == len(holders) == world[at.LEFT] - sum(map(int.bit_count, known)))
    rng.shuffle(cards)
    for card, seat in zip(cards, holders, strict=True):
        if seat >= 0:
            world[at.HANDS + seat] |= 1 << card
    hidden = np.array(cards, np.int64), np.array(holders, np.int64)
    return Knowledge(rules, world, Evidence(pasts, moves, *hidden, np.zeros(6, np.float32)))


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("The view's cards and moves do not add up to a deal of Scopa.")
