"""The ways that other people play, from the policy's foresight to taking what is there.

A style has a *haste*, the share of a move's immediate gain in how it is judged, the policy having
the rest; and a *blur*, the size in points of the error in that judgement.
"""

import numpy as np

from . import layout as at
from .bits import COINS, REBELLO, SETTEBELLO, SEVENS, SIXES, Floats, Ints, count, inlined
from .rules import is_scopa, winnings

HASTES = np.array([0, 0, 1, 2, 2])
"""In halves."""
BLURS = np.array([0.06, 0.25, 0.1, 0.03, 0.2])
SHARES = np.array([0.3, 0.2, 0.25, 0.15, 0.1])
"""How common each style is taken to be, before a seat has shown its own."""
STYLES = len(SHARES)
WHIM = 0.03
"""The chance, in any style, of a move made for no reason."""


@inlined
def haste_of(position: Ints) -> int:
    return int(position[at.HASTE] >> 2 * position[at.TURN] & 3)


@inlined
def gain(rules: Ints, position: Ints, move: int) -> float:
    """Roughly what a move wins on the spot, or puts at risk if it lays a card."""
    won = winnings(rules, position[at.TABLE], move)
    cards = won if won else 1 << (move >> at.CARD_SHIFT)
    belli = SETTEBELLO * rules[at.SETTEBELLO_ON] | REBELLO * rules[at.REBELLO_ON]
    points = (
        (0.25 if rules[at.CARTE] == at.EACH else 0.08) * count(cards)
        + 0.12 * rules[at.DENARI] * count(cards & COINS)
        + rules[at.PRIMIERA] * (0.22 * count(cards & SEVENS) + 0.03 * count(cards & SIXES))
        + 0.3 * (rules[at.NAPULA] > 0) * count(cards & 0x111)
        + count(cards & belli)
        + is_scopa(rules, position, move)
    )
    return float(points if (won != 0) != (rules[at.A_PERDERE] != 0) else -points)


@inlined
def hastiest(
    rules: Ints, position: Ints, moves: Ints, size: int, worths: Floats, haste: float
) -> int:
    """The index of the best move for someone this hasty, given the policy's worths."""
    best, most = 0, -1e9
    for index in range(size):
        merit = haste * gain(rules, position, moves[index]) + (1 - haste) * worths[index]
        if merit > most:
            best, most = index, merit
    return best
