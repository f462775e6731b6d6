"""Guessing the hidden cards from how the other seats have played.

A *world* is one way the hidden cards could lie. Worlds are drawn by a Metropolis chain that swaps
two hidden cards at a time. A hand is as likely as it makes its owner's moves, for a player who
mostly agrees with the playout policy, sometimes only roughly, and now and then not at all.
"""

import math
from typing import NamedTuple

import numpy as np

from . import layout as at
from .bits import Floats, Ints, below, count, routine
from .playout import Desk
from .policy import rate
from .rules import accusa, copy, list_moves

SHARP, LOOSE = 0.08, 0.3
"""Two sizes, in points, for the error in an opponent's judgement."""
SHARP_SHARE, LOOSE_SHARE, WILD_SHARE = 0.45, 0.53, 0.02
UNDECLARED = 0.1
"""The chance that someone who may declare a hand plays from it without doing so."""


class Evidence(NamedTuple):
    """What is known of the hidden cards, and the chain's present guess."""

    pasts: Ints
    """The position before each move since the last hands were dealt."""
    moves: Ints
    """The move made in each of those. In `pasts`, hands hold only the cards played since."""
    cards: Ints
    """The hidden cards: first the stock, then those in hands."""
    holders: Ints
    """The seat that holds each of `cards`, or −1 for the stock."""
    fits: Floats
    """For each seat, the log-likelihood of its moves under the present guess."""


@routine
def _move_chance(
    rules: Ints, past: Ints, move: int, size: int, weights: Floats, desk: Desk
) -> float:
    best = rate(rules, past, desk.moves[0], size, weights, desk.inputs, desk.worths)
    sharp = loose = sharp_total = loose_total = 0.0
    for index in range(size):
        loss = max(desk.worths[index] - desk.worths[best], -4.0)
        sharply, loosely = math.exp(loss / SHARP), math.exp(loss / LOOSE)
        sharp_total += sharply
        loose_total += loosely
        if desk.moves[0, index] == move:
            sharp, loose = sharply, loosely
    return SHARP_SHARE * sharp / sharp_total + LOOSE_SHARE * loose / loose_total + WILD_SHARE / size


@routine
def fit(
    rules: Ints, world: Ints, seat: int, evidence: Evidence, weights: Floats, desk: Desk
) -> float:
    """The log-likelihood of what the seat has done, were its hand as in `world`."""
    past, dealt, chance = desk.positions[0], world[at.HANDS + seat], 1.0
    for index in range(len(evidence.moves)):
        if evidence.pasts[index, at.TURN] != seat:
            continue
        copy(evidence.pasts[index], past)
        for other in range(rules[at.SEATS]):
            past[at.HANDS + other] |= world[at.HANDS + other]
        dealt |= past[at.HANDS + seat]
        size = list_moves(rules, past, desk.moves[0])
        if size > 1:
            chance *= _move_chance(rules, past, evidence.moves[index], size, weights, desk)
    if rules[at.ACCUSE] and count(dealt) == 3 and accusa(dealt):
        if rules[at.ACCUSE] == at.AUTO:
            chance *= 1e-9
        elif dealt != world[at.HANDS + seat] and not rules[at.A_PERDERE]:
            chance *= UNDECLARED
    return math.log(chance)


@routine
def stir(
    rules: Ints, world: Ints, evidence: Evidence, steps: int, weights: Floats, desk: Desk
) -> None:
    """Move the chain on: try `steps` swaps of a card in a hand with one that lies elsewhere."""
    cards, holders, fits = evidence.cards, evidence.holders, evidence.fits
    stock = world[at.STOCK]
    for _ in range(steps if len(cards) > stock else 0):
        one, two = stock + below(len(cards) - stock), below(len(cards))
        first, second = holders[one], holders[two]
        if first == second:
            continue
        swap = 1 << cards[one] | 1 << cards[two]
        world[at.HANDS + first] ^= swap
        if second >= 0:
            world[at.HANDS + second] ^= swap
        first_fit, second_fit = fit(rules, world, first, evidence, weights, desk), 0.0
        gain = first_fit - fits[first]
        if second >= 0:
            second_fit = fit(rules, world, second, evidence, weights, desk)
            gain += second_fit - fits[second]
        if np.random.random() < math.exp(gain):
            cards[one], cards[two] = cards[two], cards[one]
            fits[first] = first_fit
            if second >= 0:
                fits[second] = second_fit
        else:
            world[at.HANDS + first] ^= swap
            if second >= 0:
                world[at.HANDS + second] ^= swap
