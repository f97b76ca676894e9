"""One setting of the knobs, and what its runs so far say of it."""

from collections import Counter
from collections.abc import Sequence
from math import hypot, log, sqrt
from statistics import NormalDist
from typing import Final

from hotfoot import rulebooks
from hotfoot.engine.chance import Generator
from hotfoot.engine.knobs import PARTS, Knob, Settings
from hotfoot.engine.scenario import Scenario
from hotfoot.engine.simulating import SimulatingTable
from hotfoot.odds.balancing.goal import CHANCE_WITHIN, Goal
from hotfoot.odds.batches import Counts, play_runs

Turns = tuple[int, ...]
"""How many notches each knob is turned from where the scenario has it."""

MOST_RUNS: Final = 24_000
_PROMISING: Final = 0.15
_LIKELY: Final = 0.7
_SURE: Final = 0.97
_CERTAIN: Final = 0.998
"""Of a trial's promise."""
_LEAST_CHANCE: Final = 0.003
SIZE_OF_TOUCHING_A_KNOB: Final = 0.25
"""As much as turning it a quarter of the way."""


def reach(knob: Knob) -> int:
    return max(len(knob.up), len(knob.down), 1)


def size_of(knobs: Sequence[Knob], turns: Turns) -> float:
    turned = ((knob, notch) for knob, notch in zip(knobs, turns, strict=True) if notch)
    return sum(SIZE_OF_TOUCHING_A_KNOB + abs(notch) / reach(knob) for knob, notch in turned)


def settings_at(knobs: Sequence[Knob], turns: Turns) -> Settings:
    return {
        setting: value
        for knob, notch in zip(knobs, turns, strict=True)
        for setting, value in knob.at(notch).items()
        if setting not in knob.now or value != knob.now[setting]
    }


class Runs:
    """Run n of every scenario has the same random numbers, so luck favours none of them."""

    def __init__(self, scenario: Scenario, tactics: str, seed: int) -> None:
        self._rulebook = rulebooks.rulebook(scenario.rules)
        playing = self._rulebook.tactics_named(tactics)
        opening = self._rulebook.opening(scenario)
        self._table = SimulatingTable(opening, [], playing, Generator(str(seed)))
        self.counts: Counts = Counter()

    def play(self, runs: int, seconds: float, patience: float) -> None:
        first = self.counts.total()
        self.counts += play_runs(self._rulebook, self._table, first, runs, seconds, patience)

    @property
    def mean_rounds(self) -> float:
        return sum(end[2] * chases for end, chases in self.counts.items()) / self.counts.total()


class Trial:
    def __init__(self, knobs: Sequence[Knob], turns: Turns, runs: Runs, goal: Goal) -> None:
        self.turns = turns
        self.turned = frozenset(at for at, notch in enumerate(turns) if notch)
        self.size = size_of(knobs, turns)
        self.deepest_part = max((PARTS.index(knobs[at].part) for at in self.turned), default=0)
        self._runs = runs
        self.aim_at(goal)

    def play(self, runs: int, seconds: float, patience: float) -> None:
        self._runs.play(runs, seconds, patience)
        self._take_stock()

    def aim_at(self, goal: Goal) -> None:
        self.goal = goal
        self._take_stock()

    @property
    def is_promising(self) -> bool:
        return self.promise >= _PROMISING

    @property
    def is_likely(self) -> bool:
        return self.promise >= _LIKELY

    @property
    def is_settled(self) -> bool:
        is_sure = self.promise >= _SURE and self.played >= MOST_RUNS // 12
        return is_sure or self.played >= MOST_RUNS

    @property
    def is_beyond_doubt(self) -> bool:
        """Whether it meets the goal or not, its figures are good enough to show."""
        is_clear = max(self.promise, 1 - self.promise) >= _CERTAIN
        return self.played >= (MOST_RUNS // 5 if is_clear else MOST_RUNS)

    @property
    def worth_of_more_runs(self) -> float:
        """A near thing takes many runs to prove, so it comes later."""
        return self.promise - self.played / MOST_RUNS

    @property
    def is_an_answer(self) -> bool:
        is_known = self.error <= CHANCE_WITHIN
        return is_known and self.goal.is_answered_by(self.caught, self.rounds)

    def _take_stock(self) -> None:
        goal, counts = self.goal, self._runs.counts.items()
        self.played = played = self._runs.counts.total()
        self.caught = sum(goal.counts(end[0]) * chases for end, chases in counts) / played
        self.rounds = self._runs.mean_rounds
        # A win and a loss are added, so that a few runs never look certain.
        p = (self.caught * played + 1) / (played + 2)
        self.error = sqrt(p * (1 - p) / played)
        self.distance = hypot(
            (log_odds(p) - log_odds(goal.caught)) * _slope(goal.caught) / (2 * CHANCE_WITHIN),
            (self.rounds - goal.rounds) / goal.rounds_within,
        )
        """From the goal, on a scale that tells a hopeless setting from a nearly hopeless one."""
        spread = sum((end[2] - self.rounds) ** 2 * chases for end, chases in counts)
        chance, length = (
            NormalDist(self.caught, self.error),
            NormalDist(self.rounds, sqrt(spread + 1) / played),
        )
        right_chance = _within(chance, goal.caught - CHANCE_WITHIN, goal.caught + CHANCE_WITHIN)
        # Nudged, so that a chase which always lasts a whole number of rounds can be on the limit.
        nudge = 3 / played if spread < 1 else 0
        right_length = _within(length, goal.shortest - nudge, goal.longest + nudge)
        self.promise = right_chance * right_length
        """How likely it is to meet the goal."""


def log_odds(chance: float) -> float:
    return log((chance + _LEAST_CHANCE) / (1 - chance + _LEAST_CHANCE))


def _slope(chance: float) -> float:
    """How much the chance moves with the log odds."""
    return (chance + _LEAST_CHANCE) * (1 - chance + _LEAST_CHANCE)


def _within(figure: NormalDist, low: float, high: float) -> float:
    return figure.cdf(high) - figure.cdf(low)
