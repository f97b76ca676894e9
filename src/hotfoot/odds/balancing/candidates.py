"""The settings that have been tried so far, and the time that is left for more runs."""

import time
from collections.abc import Callable, Sequence
from math import inf
from typing import Final

from hotfoot.engine.knobs import Knob
from hotfoot.errors import BadInput
from hotfoot.odds.balancing.goal import Goal
from hotfoot.odds.balancing.trials import Runs, Trial, Turns

FIRST_RUNS: Final = 150
_MOST_AT_ONCE: Final = 3000


class Candidates:
    def __init__(
        self,
        knobs: Sequence[Knob],
        goal: Goal,
        origin: Runs,
        runs_at: Callable[[Turns], Runs],
        seconds: float,
    ) -> None:
        """`runs_at` raises BadInput for a mix of settings that makes no scenario."""
        self.knobs, self.goal = knobs, goal
        self._runs_at, self._seconds, self._began = runs_at, seconds, time.thread_time()
        self.origin = Trial(knobs, (0,) * len(knobs), origin, goal)
        self.trials = [self.origin]
        self.tried = {self.origin.turns}

    @property
    def spent(self) -> float:
        """The share of the processor time allowed that has gone."""
        return (time.thread_time() - self._began) / self._seconds if self._seconds else inf

    def screen(self, turns: Turns) -> Trial | None:
        """None if it is no scenario, or too slow to play."""
        self.tried.add(turns)
        try:
            runs = self._runs_at(turns)
        except BadInput:
            return None
        runs.play(FIRST_RUNS, self._seconds / 100, patience=self._seconds / 10)
        if not runs.counts:
            return None
        self.trials.append(Trial(self.knobs, turns, runs, self.goal))
        return self.trials[-1]

    def sharpen(self, trial: Trial) -> int:
        """Plays it some more, and says how many times."""
        before, seconds = trial.played, self._seconds * max(0, min(0.1, 1 - self.spent))
        trial.play(min(3 * before // 2, _MOST_AT_ONCE), seconds, patience=self._seconds / 10)
        return trial.played - before

    def aim_at(self, goal: Goal) -> None:
        self.goal = goal
        for trial in self.trials:
            trial.aim_at(goal)
