"""Dice, piles of cards and the generator behind them. Compiled."""

from hashlib import blake2b
from itertools import accumulate
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

_WORD: Final = 0xFFFFFFFF
_MULTIPLIER: Final = 2083801278


@final
class Generator:
    """Multiply-with-carry. No product passes 63 bits, so C and Python give the same numbers."""

    def __init__(self, key: str) -> None:
        digest = blake2b(key.encode(), digest_size=8).digest()
        self._low_key: i64 = int.from_bytes(digest[:4], "big")
        self._high_key: i64 = int.from_bytes(digest[4:], "big")
        self._state: i64 = 1
        self.restart(0)

    def restart(self, run: i64) -> None:
        """Each run has a stream of its own, so it matters not which process plays it."""
        low = _scramble((run & _WORD) ^ self._low_key)
        carry = 1 + (_scramble(low ^ self._high_key) >> 2)
        self._state = (carry << 32) | low

    def below(self, bound: i64) -> i64:
        state = _MULTIPLIER * (self._state & _WORD) + (self._state >> 32)
        self._state = state
        return (((state ^ (state >> 32)) & _WORD) * bound) >> 32


def _scramble(word: i64) -> i64:
    word = ((word ^ (word >> 16)) * 0x21F0AAAD) & _WORD
    word = ((word ^ (word >> 15)) * 0x735A2D97) & _WORD
    return word ^ (word >> 15)


SUM: Final = 0
HIGHEST: Final = 1
LOWEST: Final = 2
_MOST_REROLLS: Final = 9
"""An exploding die stops here, so that every chance is a whole number of ways."""


@final
class Dice:
    """Dice that are summed, as in 2d12+d6+1, or of which the highest or lowest is kept.

    A die that explodes is rolled again and added whenever it shows its top face. Percentile dice
    are d100s that share their units die.
    """

    def __init__(
        self,
        sides: list[int],
        bonus: int = 0,
        keep: int = SUM,
        explode: bool = False,
        percentile: bool = False,
    ) -> None:
        self.sides: Final = sides
        self.bonus = bonus
        self.keep: i64 = keep
        self.explode = explode
        self.percentile = percentile
        self.is_plain_sum = keep == SUM and not explode and not percentile
        self.lowest = self.result([1] * len(sides))
        self.highest = self.result([self.top(die) for die in sides])
        self._lone_die: i64 = sides[0] if self.is_plain_sum and len(sides) == 1 else 0

    def top(self, sides: i64) -> i64:
        return sides * (1 + _MOST_REROLLS) if self.explode else sides

    def result(self, faces: list[int]) -> int:
        kept = (
            sum(faces) if self.keep == SUM else max(faces) if self.keep == HIGHEST else min(faces)
        )
        return kept + self.bonus

    def roll(self, generator: Generator) -> i64:
        if self._lone_die:
            return self.lowest + generator.below(self._lone_die)
        if not self.is_plain_sum:
            return self._roll_each(generator)
        total: i64 = self.lowest
        for sides in self.sides:
            total += generator.below(sides)
        return total

    def _roll_each(self, generator: Generator) -> i64:
        units: i64 = 0
        if self.percentile:
            units = generator.below(10)
        kept: i64 = 0
        sides: i64
        for sides in self.sides:
            if self.percentile:
                face = _percentage(generator.below(10), units)
            else:
                face = 1 + generator.below(sides)
            while self.explode and face % sides == 0 and face < self.top(sides):
                face += 1 + generator.below(sides)
            kept = self._with(kept, face)
        return kept + self.bonus

    def _with(self, kept: i64, face: i64) -> i64:
        """What is kept after one more die. It is 0 before the first."""
        if self.keep == SUM or kept == 0:
            return kept + face
        return max(kept, face) if self.keep == HIGHEST else min(kept, face)

    def ways(self) -> list[int]:
        """How many ways there are to roll each result, from the lowest up."""
        if not self.is_plain_sum:
            return self._count_each()
        ways = [1]
        for sides in self.sides:
            running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
            ways = [running[n + sides] - running[n] for n in range(len(ways) + sides - 1)]
        return ways

    def _count_each(self) -> list[int]:
        ways = [0] * (self.highest - self.lowest + 1)
        for units in range(10 if self.percentile else 1):
            so_far = {0: 1}
            for sides in self.sides:
                faces = self._faces(sides, units)
                before, so_far = so_far, {}
                for kept, count in before.items():
                    for face, weight in faces.items():
                        now = self._with(kept, face)
                        so_far[now] = so_far.get(now, 0) + count * weight
            for kept, count in so_far.items():
                ways[kept + self.bonus - self.lowest] += count
        return ways

    def _faces(self, sides: int, units: int) -> dict[int, int]:
        """The ways that one die can show each face."""
        if self.percentile:
            return {_percentage(tens, units): 1 for tens in range(10)}
        top: int = self.top(sides)
        faces = [face for face in range(1, top + 1) if face % sides or face == top]
        return {face: int(sides ** ((top - face) // sides)) for face in faces}

    def __str__(self) -> str:
        if self.percentile:
            extra, kind = len(self.sides) - 1, "bonus" if self.keep == LOWEST else "penalty"
            more = f" with a {kind} die" if extra == 1 else f" with {extra} {kind} dice"
            return "d100" + (more if extra else "")
        terms = [f"{self.sides.count(sides)}d{sides}" for sides in dict.fromkeys(self.sides)]
        text = "+".join([term.removeprefix("1") if term[:2] == "1d" else term for term in terms])
        text += ("!" if self.explode else "") + ("", "kh", "kl")[self.keep]
        return text + (f"{self.bonus:+}" if self.bonus else "")


def _percentage(tens: i64, units: i64) -> i64:
    if tens == 0 and units == 0:
        return 100
    return 10 * tens + units


_IN_A_WORD: Final = 62


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Pile:
    """Cards 0 to size - 1, drawn without replacement. The pile is whole again once it is empty."""

    def __init__(self, size: i64) -> None:
        self.size = size
        self.left = size
        # A bit for each card that is gone. A usual deck fits in one machine word, which is quick.
        self._first: i64 = 0
        self._beyond = 0

    def has(self, card: i64) -> bool:
        return 0 <= card < self.size and not self._is_gone(card)

    def _is_gone(self, card: i64) -> bool:
        if card < _IN_A_WORD:
            return self._first >> card & 1 == 1
        return self._is_gone_beyond(card)

    def _is_gone_beyond(self, card: int) -> bool:
        return self._beyond >> (card - _IN_A_WORD) & 1 == 1

    def pick(self, generator: Generator) -> i64:
        while True:
            card = generator.below(self.size)
            if not self._is_gone(card):
                return card

    def take(self, card: i64) -> None:
        if card < _IN_A_WORD:
            self._first |= 1 << card
        else:
            self._take_beyond(card)
        self.left -= 1
        if self.left == 0:
            self.shuffle()

    def _take_beyond(self, card: int) -> None:
        self._beyond |= 1 << (card - _IN_A_WORD)

    def shuffle(self) -> None:
        self._first, self._beyond, self.left = 0, 0, self.size

    def turned(self) -> list[int]:
        return [card for card in range(int(self.size)) if not self.has(card)]

    def without(self, cards: list[int]) -> "Pile":
        for card in cards:
            if not self.has(card):
                raise ValueError(f"there is no card {card} to take")
            self.take(card)
        return self

    def copy(self) -> "Pile":
        twin = Pile(self.size)
        twin._first, twin._beyond, twin.left = self._first, self._beyond, self.left
        return twin
