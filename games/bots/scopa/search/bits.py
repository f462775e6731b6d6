"""Sets of cards as bit masks: a card's bit is 4 × (value − 1) + suit, with coins as suit 0."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from llvmlite import ir
from numba import njit, types
from numba.extending import intrinsic
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
_Function = TypeVar("_Function", bound=Callable[..., Any])

DECK = (1 << 40) - 1
COINS = DECK // 15
ACES = 15
SIXES = 15 << 20
SEVENS = 15 << 24
SETTEBELLO = 1 << 24
REBELLO = 1 << 36
MATTA = 1 << 25
GRANDE = 0x111 << 28


def _compiler(**options: Any) -> Callable[[_Function], _Function]:
    # Callers bring every array, so numba's reference counting, which would cost more than the
    # rules themselves, is off.
    options |= {"_nrt": False}
    decorator = njit(nogil=True, fastmath=True, error_model="numpy", **options)
    return cast("Callable[[_Function], _Function]", decorator)


def entry(function: _Function) -> _Function:
    """Compile a function that Python calls, and keep it in the cache."""
    return _compiler(cache=True)(function)


def routine(function: _Function) -> _Function:
    """Compile a function that only compiled code calls. It is cached as part of its callers."""
    return _compiler(no_cpython_wrapper=True, no_cfunc_wrapper=True)(function)


def inlined(function: _Function) -> _Function:
    """A routine so small that calling it would cost more than running it."""
    return _compiler(no_cpython_wrapper=True, no_cfunc_wrapper=True, forceinline=True)(function)


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typer(_context: Any, _mask: Any) -> Any:
        return types.int64(types.int64), lambda _c, builder, _s, args: emit(builder, args[0])

    return cast("Callable[[int], int]", intrinsic(typer))


_FALSE = ir.IntType(1)(0)
count = _instruction(lambda builder, mask: builder.ctpop(mask))
lowest = _instruction(lambda builder, mask: builder.cttz(mask, _FALSE))
highest = _instruction(lambda builder, mask: builder.sub(mask.type(63), builder.ctlz(mask, _FALSE)))
_reversed = _instruction(lambda builder, mask: builder.bitreverse(mask))


@inlined
def value(card: int) -> int:
    return (card >> 2) + 1


@inlined
def twins(cards: int) -> int:
    """Every card that has the value of one of these."""
    return ((cards | cards >> 1 | cards >> 2 | cards >> 3) & COINS) * 15


@inlined
def total(cards: int) -> int:
    result = 0
    while cards:
        result += value(lowest(cards))
        cards &= cards - 1
    return result


@inlined
def totals(cards: int) -> int:
    """What some of these cards add up to: four bits for each total from 0 to 15."""
    reach = 15
    while cards:
        reach |= reach << 4 * value(lowest(cards))
        cards &= cards - 1
    return reach


@inlined
def matching(reach: int) -> int:
    """Every card whose value is one of these totals."""
    return reach >> 4 & DECK


@inlined
def completing(reach: int) -> int:
    """Every card that makes fifteen with one of these totals."""
    return _reversed(reach) >> 4 & DECK


@inlined
def valued(number: int) -> int:
    """The four cards of this value, if there are any."""
    return 15 << 4 * (number - 1) if 0 < number <= 10 else 0


@inlined
def below(limit: int) -> int:
    """A random number from 0 up to the limit. Each thread has its own seeded generator."""
    return int(np.random.random() * limit)


@inlined
def shuffle(cards: Ints, size: int) -> None:
    for last in range(size - 1, 0, -1):
        other = below(last + 1)
        cards[last], cards[other] = cards[other], cards[last]
