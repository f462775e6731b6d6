"""Scopa's rules on bit masks. A property test holds them equal to the engine's."""

import numpy as np

from . import layout as at
from .bits import (
    ACES,
    COINS,
    DECK,
    REBELLO,
    SETTEBELLO,
    Ints,
    count,
    highest,
    inlined,
    lowest,
    routine,
    sums,
    twins,
    value,
)

_PRIMIERA = np.array([16, 12, 13, 14, 15, 18, 21, 10, 10, 10])


@inlined
def copy(source: Ints, target: Ints) -> None:
    for index in range(at.POSITION_SIZE):
        target[index] = source[index]


@inlined
def side_of(rules: Ints, seat: int) -> int:
    return seat if rules[at.SIDES] == 3 else seat & 1


@inlined
def after(rules: Ints, seat: int) -> int:
    return seat + 1 if seat + 1 < rules[at.SEATS] else 0


@inlined
def takers(rules: Ints, table: int) -> int:
    """The cards that would capture something from this table."""
    cards = twins(table) if rules[at.SINGLE_CAPTURES] else sums(table)
    return cards | ACES if rules[at.ASSO] and table else cards


@routine
def _add_sums(rules: Ints, table: int, card: int, moves: Ints, size: int) -> int:
    first, fewest = size, 40
    chosen, missing, rest = 0, value(card), table
    while (rest or chosen) and size < at.MAX_MOVES - 10:
        if rest and value(lowest(rest)) <= missing:
            low = lowest(rest)
            rest &= rest - 1
            if value(low) < missing:
                chosen |= 1 << low
                missing -= value(low)
                continue
            if rules[at.FEWEST_CARDS]:
                if count(chosen) > fewest:
                    continue
                if count(chosen) < fewest:
                    size, fewest = first, count(chosen)
            moves[size] = card << at.CARD_SHIFT | chosen | 1 << low
            size += 1
        elif chosen:
            top = highest(chosen)
            chosen ^= 1 << top
            missing += value(top)
            rest = table & -(2 << top)
        else:
            break
    return size


@inlined
def list_moves(rules: Ints, position: Ints, moves: Ints) -> int:
    """Write the mover's plays into `moves`, and return how many there are."""
    table, hand = position[at.TABLE], position[at.HANDS + position[at.TURN]]
    capturing = takers(rules, table)
    size = 0
    while hand:
        card = lowest(hand)
        hand &= hand - 1
        same = table & 15 << (card & ~3)
        if same:
            while same and size < at.MAX_MOVES:
                moves[size] = card << at.CARD_SHIFT | same & -same
                same &= same - 1
                size += 1
        elif capturing >> card & 1 and card >= 4:
            size = _add_sums(rules, table, card, moves, size)
        elif size < at.MAX_MOVES:
            moves[size] = card << at.CARD_SHIFT | (table if capturing >> card & 1 else 0)
            size += 1
    return size


@inlined
def winnings(rules: Ints, table: int, move: int) -> int:
    """The cards that a move adds to the mover's pile."""
    card, taken = move >> at.CARD_SHIFT, move & DECK
    if taken or (card < 4 and not table and rules[at.ACE_ITSELF]):
        return taken | 1 << card
    return 0


@inlined
def is_scopa(rules: Ints, position: Ints, move: int) -> bool:
    table = position[at.TABLE]
    if move & DECK != table or (position[at.LEFT] == 1 and not rules[at.LAST_SCOPA]):
        return False
    ace = move >> at.CARD_SHIFT < 4
    if not table:
        return bool(ace and rules[at.ACE_ITSELF] == at.ITSELF_SCOPA)
    if ace and rules[at.ASSO] == at.SBARAZZINO:
        return True
    return bool(rules[at.SCOPA] and (not ace or table & ACES))


@inlined
def play(rules: Ints, position: Ints, move: int) -> None:
    """Make a move. Dealing the next hands is `refill`'s job."""
    seat, table = position[at.TURN], position[at.TABLE]
    side, card = side_of(rules, seat), 1 << (move >> at.CARD_SHIFT)
    won = winnings(rules, table, move)
    if won:
        position[at.BONUS + side] += is_scopa(rules, position, move)
        position[at.PILES + side] |= won
        position[at.TABLE] = table & ~won
        position[at.TAKER] = side
    else:
        position[at.PASSED + seat] |= takers(rules, table)
        position[at.TABLE] = table | card
    position[at.HANDS + seat] &= ~card
    position[at.TURN] = after(rules, seat)
    position[at.LEFT] -= 1
    if position[at.LEFT] == position[at.STOCK]:
        for other in range(rules[at.SEATS]):
            position[at.PASSED + other] = 0
    if not position[at.LEFT] and position[at.TAKER] >= 0:
        position[at.PILES + position[at.TAKER]] |= position[at.TABLE]
        position[at.TABLE] = 0


@inlined
def accusa(hand: int) -> int:
    """The points for declaring three cards."""
    ranks = count(twins(hand)) >> 2
    if ranks == 1:
        return 7
    if value(lowest(hand)) + value(lowest(hand & hand - 1)) + value(highest(hand)) > 9:
        return 0
    return 3 if ranks == 2 else 2


@inlined
def refill(rules: Ints, position: Ints, stock: Ints) -> None:
    """Deal from the end of `stock` if the hands are empty. Whoever gains by declaring does."""
    if position[at.LEFT] != position[at.STOCK] or not position[at.LEFT]:
        return
    declares = rules[at.ACCUSE] == at.AUTO or (rules[at.ACCUSE] and not rules[at.A_PERDERE])
    seat = position[at.TURN]
    for _ in range(rules[at.SEATS]):
        hand = 0
        for _ in range(rules[at.HAND_SIZE]):
            position[at.STOCK] -= 1
            hand |= 1 << stock[position[at.STOCK]]
        position[at.HANDS + seat] = hand
        if declares and accusa(hand):
            position[at.BONUS + side_of(rules, seat)] += accusa(hand)
            position[at.SHOWN] |= hand
        seat = after(rules, seat)


@inlined
def _primiera(rules: Ints, pile: int) -> int:
    result = 0
    for suit in range(4):
        cards = pile >> suit & COINS
        if cards & 0x1100000:
            result += 21 if cards & SETTEBELLO else 18
        elif cards & 1:
            result += 16
        elif cards:
            result += _PRIMIERA[highest(cards & 0x11110) >> 2] if cards & 0x11110 else 10
        elif rules[at.FOUR_SUITS]:
            return 0
    return result


@inlined
def napula(rules: Ints, pile: int) -> int:
    run = lowest(~pile & COINS | 1 << 40) >> 2
    if run < 3 or not rules[at.NAPULA]:
        return 0
    return 3 if rules[at.NAPULA] == at.SEMPLICE else run


@inlined
def _most(first: int, second: int, third: int) -> int:
    """One point, in the 16-bit field of the side that has strictly the most."""
    return (
        int(first > max(second, third))
        | int(second > max(first, third)) << 16
        | int(third > max(first, second)) << 32
    )


@inlined
def score(rules: Ints, position: Ints) -> tuple[int, int, int]:
    """Each side's points for a finished deal. The third is 0 when there are two sides."""
    one, two, three = position[at.PILES], position[at.PILES + 1], position[at.PILES + 2]
    points = 0
    if rules[at.CARTE] == at.MOST:
        points += _most(count(one), count(two), count(three))
    if rules[at.DENARI]:
        points += _most(count(one & COINS), count(two & COINS), count(three & COINS))
    if rules[at.PRIMIERA]:
        third = _primiera(rules, three) if three else 0
        points += _most(_primiera(rules, one), _primiera(rules, two), third)
    belli = SETTEBELLO * rules[at.SETTEBELLO_ON] | REBELLO * rules[at.REBELLO_ON]
    for side in range(rules[at.SIDES]):
        pile = position[at.PILES + side]
        own = position[at.BONUS + side] + count(pile & belli) + napula(rules, pile)
        if rules[at.CARTE] == at.EACH:
            own += count(pile)
        points += own << 16 * side
    return points & 0xFFFF, points >> 16 & 0xFFFF, points >> 32
