"""Sums with chances, which are whole numbers so that every build and machine decides alike."""

from typing import Final

from mypy_extensions import i64

_BITS: Final = 16
CERTAIN: Final = 1 << _BITS

ByUnits = tuple[i64, i64, i64, i64, i64, i64]
"""A figure for each number of units, or each speed. Compiled, it needs no memory of its own."""


def share(whole: i64, chance: i64) -> i64:
    return whole * chance >> _BITS


def either(chance: i64, then: i64, otherwise: i64) -> i64:
    return otherwise + share(then - otherwise, chance)


def only(units: i64) -> ByUnits:
    """The chance of each number of units, when it is sure to be this one."""
    return (
        CERTAIN if units == 0 else 0,
        CERTAIN if units == 1 else 0,
        CERTAIN if units == 2 else 0,
        CERTAIN if units == 3 else 0,
        CERTAIN if units == 4 else 0,
        CERTAIN if units == 5 else 0,
    )


def plus(total: ByUnits, figures: ByUnits, chance: i64) -> ByUnits:
    return (
        total[0] + share(figures[0], chance),
        total[1] + share(figures[1], chance),
        total[2] + share(figures[2], chance),
        total[3] + share(figures[3], chance),
        total[4] + share(figures[4], chance),
        total[5] + share(figures[5], chance),
    )


def average(figures: ByUnits, chances: ByUnits) -> i64:
    total = figures[0] * chances[0] + figures[1] * chances[1] + figures[2] * chances[2]
    total += figures[3] * chances[3] + figures[4] * chances[4] + figures[5] * chances[5]
    return total >> _BITS
