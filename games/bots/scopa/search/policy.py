"""The playout policy: what the network is told about each move.

It reads the mover's own hand and what is public, never another hand, so a playout is played by
seats that know no more than real ones would.
"""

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
    compiled,
    count,
    lowest,
    twins,
    value,
)
from .network import worth
from .outlook import primiera, race
from .rules import after, is_scopa, napula, side_of, winnings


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


@compiled
def _chance(pool: int, hand_size: int, cards: int) -> float:
    return float(_CHANCES[count(pool), hand_size, count(pool & cards)])


@compiled
def _prizes(rules: Ints, mine: int, theirs: int) -> int:
    """The cards that rebello and a napula still in play make precious."""
    prizes = REBELLO * rules[at.REBELLO_ON]
    if rules[at.NAPULA] and not (mine & 0x111 and theirs & 0x111):
        prizes |= 0x111
        if rules[at.NAPULA] != at.SEMPLICE and (mine | theirs) & 0x111:
            stop = (theirs if mine & 0x111 else mine) & COINS | 1 << 40
            run = COINS & ~(mine | theirs) & (stop & -stop) - 1
            prizes |= run & -run | run & 0x1000
    return prizes


@compiled
def _openings(rules: Ints, table: int, prizes: int, hand: int) -> tuple[int, ...]:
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


@compiled
def rate(
    rules: Ints, position: Ints, moves: Ints, size: int, weights: Floats, x: Floats, worths: Floats
) -> int:
    """Write the worth in points of the first `size` moves, and return the best one's index.

    `x` is left holding the network's inputs for the last of them.
    """
    seat, table, left = position[at.TURN], position[at.TABLE], position[at.LEFT]
    side, follower = side_of(rules, seat), after(rules, seat)
    hand, mine = position[at.HANDS + seat], position[at.PILES + side]
    one = position[at.PILES + side_of(rules, follower)]
    theirs = (position[at.PILES] | position[at.PILES + 1] | position[at.PILES + 2]) ^ mine
    unseen = DECK & ~(hand | table | mine | theirs)
    prizes = _prizes(rules, mine, theirs)

    # Of the follower's hand, only its size and its declared cards are read.
    held = count(position[at.HANDS + follower])
    pool = position[at.HANDS + follower] & position[at.SHOWN]
    if not pool:
        pool = unseen & ~position[at.SHOWN]
    draws = held if held or not position[at.STOCK] else 3
    likely = pool & ~position[at.PASSED + follower]
    if count(likely) < draws:
        likely = pool
    partner = after(rules, follower)
    partners = unseen & ~position[at.PASSED + partner] if rules[at.SEATS] > 2 else 0
    partner_draws = min(count(partners), max(1, count(position[at.HANDS + partner])))

    most, denari, primes = rules[at.CARTE] == at.MOST, rules[at.DENARI], rules[at.PRIMIERA]
    cards_lead = count(mine) - max(count(one), count(theirs ^ one))
    coins_lead = count(mine & COINS) - max(count(one & COINS), count((theirs ^ one) & COINS))
    open_cards, open_coins = 40 - count(mine | theirs), 10 - count((mine | theirs) & COINS)
    cards_now, coins_now = race(cards_lead, open_cards), race(coins_lead, open_coins)
    primiera_now = primiera(mine, theirs)

    x[0] = 1
    x[1] = left / 36
    x[2] = position[at.STOCK] == 0
    x[3] = 4 / (left + 3)
    x[4] = count(hand) == 1
    x[5] = count(hand) == 2
    x[6] = count(hand) / rules[at.HAND_SIZE]
    x[7] = held < count(hand)
    x[8] = (left - 1) % rules[at.SEATS] / rules[at.SEATS]
    x[9] = left & 1
    x[10] = most * (1 - cards_now * cards_now)
    x[11] = denari * (1 - coins_now * coins_now)
    x[12] = primes * (1 - primiera_now * primiera_now)
    x[13] = rules[at.CARTE] == at.EACH
    x[14] = rules[at.ASSO] > 0
    x[15] = rules[at.ASSO] == at.SBARAZZINO
    x[16] = rules[at.SINGLE_CAPTURES]
    x[17] = rules[at.SCOPA] - 1
    x[18] = rules[at.SEATS] == 6
    x[19] = rules[at.SEATS] == 3
    x[20] = count(prizes & 0x111 & (mine | theirs)) / 2
    x[21] = rules[at.SETTEBELLO_ON] * (unseen >> 24 & 1)
    x[22] = _chance(likely, draws, ACES) if rules[at.ASSO] else 0

    best = 0
    for index in range(size):
        move = moves[index]
        card = move >> at.CARD_SHIFT
        won, kept = winnings(rules, table, move), hand & ~(1 << card)
        rest = table & ~won if won else table | 1 << card
        same, pile = 15 << (card & ~3), mine | won
        coins = count(won & COINS)
        primiera_then = primiera(pile, theirs)

        x[23] = won != 0
        x[24] = is_scopa(rules, position, move)
        x[25] = count(won) / 3
        x[26] = denari * coins / 2
        x[27] = rules[at.SETTEBELLO_ON] * (won >> 24 & 1)
        x[28] = primes * count(won & SEVENS) / 2
        x[29] = count(won & prizes)
        x[30] = (napula(rules, pile) - napula(rules, mine)) / 3
        x[31] = most * 2 * (race(cards_lead + count(won), open_cards - count(won)) - cards_now)
        x[32] = denari * 2 * (race(coins_lead + coins, open_coins - coins) - coins_now)
        x[33] = primes * 2 * (primiera_then - primiera_now)
        x[34] = primes * (primiera_then - primiera(pile, theirs | rest))
        x[35] = primes * (primiera(pile | kept, theirs) - primiera_then)
        x[36] = (won != 0 or position[at.TAKER] == side) * x[3]
        x[37] = value(card) / 10
        x[38] = count(unseen & same) / 3
        x[39] = count(kept & same)
        x[40] = unseen & same == 0
        x[41] = count(kept & COINS) * denari / 2
        x[42] = count(kept & SEVENS) * primes
        x[43] = rules[at.SETTEBELLO_ON] * (kept >> 24 & 1)
        x[44] = count(kept & SIXES) * primes
        x[45] = count(kept & ACES)
        x[46] = count(kept & prizes)
        x[47] = count(twins(kept) & unseen) / 8
        x[48] = count(kept & ~twins(unseen | rest)) / 2
        x[49] = count(kept) - count(twins(kept)) / 4
        x[50] = count(kept & 0xFFF0000000) / 2
        x[51] = count(rest) / 4
        x[52] = rest == 0
        x[53] = count(rest) == 1
        x[54] = count(rest) == 2
        x[55] = count(rest & COINS) * denari / 2
        x[56] = count(rest & SEVENS) * primes
        x[57] = rules[at.SETTEBELLO_ON] * (rest >> 24 & 1)
        x[58] = count(rest & prizes)
        x[59] = count(rest & 0xFFF) / 2
        # Table cards that only I can pair, and the values left odd by captures of sums.
        reserved = rest & twins(kept) & ~twins(unseen)
        x[60] = count(reserved)
        x[61] = count(twins(reserved) & (kept | rest) & (COINS | SEVENS))
        x[62] = count(rest & ~twins(unseen | kept))
        gone = pile | theirs
        odd = (gone ^ gone >> 1 ^ gone >> 2 ^ gone >> 3) & COINS
        x[63] = count(odd) / 4
        x[64] = odd >> 24 & 1

        openings = _openings(rules, rest, prizes, kept)
        for kind in range(12):
            x[65 + kind] = _chance(likely, draws, openings[kind])
        for kind in range(10):
            x[77 + kind] = kept & openings[kind] != 0
        for kind in range(4):
            x[87 + kind] = _chance(pool, draws, openings[kind])
        x[91] = _chance(partners, partner_draws, openings[0])
        x[92] = _chance(partners, partner_draws, openings[2] | openings[3])
        x[93] = min(openings[12], 30) / 15
        x[94] = count(likely & openings[0]) / max(1, count(likely))
        x[95] = count(kept & openings[0]) / 2

        worths[index] = worth(weights, x)
        if worths[index] > worths[best]:
            best = index
    return best
