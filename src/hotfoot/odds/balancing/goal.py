"""What the Master asks of a scene."""

from dataclasses import dataclass, replace
from typing import Final

from hotfoot.engine.table import CAUGHT, SPLIT

CHANCE_WITHIN: Final = 0.02
FEWEST_ROUNDS: Final = 2.0
"""Unless the Master asks for fewer."""
MOST_ROUNDS: Final = 100
_WEIGHT_OF_A_LENGTH_NOT_ASKED_FOR: Final = 0.25

SPLIT_COUNTS: Final = {"all": 0.0, "anyone": 1.0}
"""By which of the quarry must be caught."""


@dataclass(frozen=True)
class Goal:
    caught: float
    rounds: float
    is_length_asked_for: bool
    split: float
    """What a chase counts for if only some of the quarry are caught."""
    first_racer: str | None
    """In a race, it is their being beaten that counts."""
    rounds_within: float = 1

    def less_fussy(self) -> "Goal":
        """For when a length that nobody asked for cannot be had."""
        return replace(self, rounds_within=max(3, self.rounds / 2))

    def counts(self, outcome: str) -> float:
        if self.first_racer:
            return outcome != self.first_racer
        return self.split if outcome == SPLIT else outcome == CAUGHT

    @property
    def shortest(self) -> float:
        fewest = 0 if self.is_length_asked_for else FEWEST_ROUNDS
        return max(self.rounds - self.rounds_within, fewest)

    @property
    def longest(self) -> float:
        return self.rounds + self.rounds_within

    def is_too_short(self, rounds: float) -> bool:
        return rounds < FEWEST_ROUNDS and not self.is_length_asked_for

    def is_answered_by(self, caught: float, rounds: float) -> bool:
        """A length that nobody asked for is only a wish."""
        is_long_enough = not self.is_too_short(rounds)
        is_right_length = self.shortest <= rounds <= self.longest or not self.is_length_asked_for
        return abs(caught - self.caught) <= CHANCE_WITHIN and is_long_enough and is_right_length

    def miss(self, caught: float, rounds: float) -> float:
        """How far outside the goal it is, where 2 points count as much as a round."""
        off_length = max(0, self.shortest - rounds, rounds - self.longest)
        weight = 1 if self.is_length_asked_for else _WEIGHT_OF_A_LENGTH_NOT_ASKED_FOR
        return max(0, abs(caught - self.caught) / CHANCE_WITHIN - 1) + weight * off_length
