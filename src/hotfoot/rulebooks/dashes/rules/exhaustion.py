"""What levels of exhaustion do. `old` is the 2014 edition."""

from typing import Final

from mypy_extensions import i64

WORST: Final = 6


def speed_at(old: bool, speed: i64, levels: i64) -> i64:
    if levels >= (5 if old else WORST):
        return 0
    if old:
        return speed // 2 if levels >= 2 else speed
    return speed - min(speed, 5 * levels)


def penalty(old: bool, levels: i64) -> i64:
    """Taken off every d20 roll."""
    if old:
        return 0
    return 2 * levels


def gives_disadvantage(old: bool, levels: i64, is_save: bool) -> bool:
    return old and levels >= (3 if is_save else 1)


def passive_perception(old: bool, perception: i64, levels: i64) -> i64:
    return 10 + perception - (5 if gives_disadvantage(old, levels, False) else 0)


def hp_at(old: bool, hp: i64, full: i64, levels: i64) -> i64:
    return min(hp, max(1, full // 2)) if old and levels >= 4 else hp
