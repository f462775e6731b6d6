"""What a table offers to whoever plays next, and the chance that they can take it."""

import math

import numpy as np

from . import layout as at
from .bits import (
    ACES,
    COINS,
    DECK,
    REBELLO,
    SETTEBELLO,
    SEVENS,
    SIXES,
    Floats,
    Ints,
    count,
    inlined,
    lowest,
    twins,
    value,
)


def _chances() -> Floats:
    """The chance that a hand drawn from a pool holds one of some cards, by the three sizes."""
    table = np.zeros((41, 11, 41), np.float32)
    for pool in range(41):
        for hand in range(min(pool, 10) + 1):
            for wanted in range(pool + 1):
                misses = math.comb(pool - wanted, hand) / math.comb(pool, hand)
                table[pool, hand, wanted] = 1 - misses
    return table


_CHANCES = _chances()


@inlined
def chance_of(pool: int, hand_size: int, cards: int) -> float:
    return float(_CHANCES[count(pool), hand_size, count(pool & cards)])


@inlined
def prizes_of(rules: Ints, mine: int, theirs: int) -> int:
    """The cards that are worth extra for rebello, or for a napula that can still be made."""
    prizes: int = REBELLO * rules[at.REBELLO_ON]
    if rules[at.NAPULA] and not (mine & 0x111 and theirs & 0x111):
        prizes |= 0x111
        if rules[at.NAPULA] != at.SEMPLICE and (mine | theirs) & 0x111:
            stop = (theirs if mine & 0x111 else mine) & COINS | 1 << 40
            run = COINS & ~(mine | theirs) & (stop & -stop) - 1
            prizes |= run & -run | run & 0x1000
    return prizes


@inlined
def openings_of(rules: Ints, table: int, prizes: int, hand: int) -> tuple[int, ...]:
    """For each thing that a card could do to this table, the cards that would do it."""
    reach, coin, seven, settebello, six, prize, table_sum = 15, 0, 0, 0, 0, 0, 0
    rest = table
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        step = 4 * value(card)
        table_sum += value(card)
        grown = reach << step
        reach |= grown
        coin |= coin << step | grown & -(COINS >> card & 1)
        prize |= prize << step | grown & -(prizes >> card & 1)
        six |= six << step | grown & -(SIXES >> card & 1)
        seven |= seven << step | grown & -(SEVENS >> card & 1)
        settebello |= grown & -(SETTEBELLO >> card & 1)
    summing = 0 if rules[at.SINGLE_CAPTURES] else DECK & ~twins(table)
    sweep = ACES if rules[at.ASSO] and table and not table & ACES else 0
    several = reach >> 4 & summing | sweep
    anything = several | twins(table)
    scopa = take_bait = lay_bait = 0
    if rules[at.SCOPA]:
        if 0 < table_sum <= 10:
            scopa = 15 << 4 * (table_sum - 1) & (summing if table & table - 1 else DECK)
        while hand:
            gap = table_sum - value(lowest(hand))
            hand &= hand - 1
            if 0 < gap <= 10:
                take_bait |= 15 << 4 * (gap - 1) & anything
            elif gap < 0:
                lay_bait |= 15 << 4 * (-gap - 1) & ~anything
    if rules[at.ASSO] == at.SBARAZZINO:
        scopa |= sweep | (ACES if table_sum == 1 else 0)
        scopa |= ACES if not table and rules[at.ACE_ITSELF] == at.ITSELF_SCOPA else 0
    seven = twins(table & SEVENS) | seven >> 4 & summing | (sweep if table & SEVENS else 0)
    coin = twins(table & COINS) | coin >> 4 & summing | (sweep if table & COINS else 0)
    six = twins(table & SIXES) | six >> 4 & summing | (sweep if table & SIXES else 0)
    prize = twins(table & prizes) | prize >> 4 & summing | (sweep if table & prizes else 0)
    settebello = SEVENS | settebello >> 4 & summing | sweep if table & SETTEBELLO else 0
    return (
        anything,
        scopa,
        seven,
        settebello | anything & SETTEBELLO,
        several,
        coin,
        six | anything & SIXES,
        prize | anything & prizes,
        anything & COINS,
        anything & SEVENS,
        take_bait,
        lay_bait,
        table_sum,
    )
