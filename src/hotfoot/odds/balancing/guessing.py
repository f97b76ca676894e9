"""Which setting to try next, from how the odds and the length slope around a near miss."""

from collections.abc import Collection, Container, Sequence
from math import log
from typing import Final

import numpy as np
from numpy.typing import NDArray

from hotfoot.engine.knobs import Knob
from hotfoot.odds.balancing.goal import CHANCE_WITHIN
from hotfoot.odds.balancing.trials import SIZE_OF_TOUCHING_A_KNOB, Trial, Turns, log_odds, reach

Figures = NDArray[np.float64]

_CANDIDATES: Final = 240
_STRIDES: Final = (0.05, 0.15, 0.3, 0.8)
"""As shares of a knob's reach."""


class Guesser:
    def __init__(self, knobs: Sequence[Knob], seed: int) -> None:
        self._reach = np.array([reach(knob) for knob in knobs], float)
        self._lowest = np.array([knob.turns[0] for knob in knobs])
        self._highest = np.array([knob.turns[-1] for knob in knobs])
        self._random = np.random.default_rng(abs(seed))

    def next_to_try(
        self,
        start: Trial,
        known: Sequence[Trial],
        tried: Container[Turns],
        free: Collection[int],
        needed: Collection[int],
        smaller_than: float,
    ) -> Turns | None:
        """It turns only the `free` knobs, and at least one of those `needed`."""
        notches = self._around(start, free)
        size = (np.abs(notches) / self._reach + SIZE_OF_TOUCHING_A_KNOB * (notches != 0)).sum(1)
        steps = (notches - start.turns) / self._reach
        caught, rounds = self._foreseen(start, known, steps)
        goal = start.goal
        miss = np.hypot(
            (caught - goal.caught) / CHANCE_WITHIN,
            (rounds - (goal.shortest + goal.longest) / 2) / goal.rounds_within * 1.5,
        )
        # The slopes hold only nearby.
        doubt = np.linalg.norm(steps, axis=1)
        allowed = notches[:, list(needed)].any(1) & (size < smaller_than - 1e-9)
        ranked = np.flatnonzero(allowed)[np.argsort((miss + size + 2 * doubt)[allowed])]
        untried = (tuple(notches[row].tolist()) for row in ranked)
        return next((turns for turns in untried if turns not in tried), None)

    def anywhere(self, free: Collection[int]) -> Turns:
        """For when the slopes lead nowhere."""
        notches = self._random.integers(self._lowest, self._highest, endpoint=True)
        return tuple(int(notch) * (at in free) for at, notch in enumerate(notches))

    def _around(self, start: Trial, free: Collection[int]) -> NDArray[np.int64]:
        """Each has some knobs turned farther or less far, and some put back."""
        shape = (_CANDIDATES, len(self._reach))
        strides = np.maximum(1, self._random.choice(_STRIDES, (_CANDIDATES, 1)) * self._reach)
        fate = self._random.random(shape)
        moved = start.turns + np.rint(self._random.normal(0, strides)).astype(np.int64)
        notches = np.select([fate < 0.5, fate < 0.85], [moved, np.array(start.turns)], 0)
        is_free = np.isin(np.arange(shape[1]), list(free))
        return np.asarray(np.clip(notches, self._lowest, self._highest) * is_free)

    def _foreseen(
        self, start: Trial, known: Sequence[Trial], steps: Figures
    ) -> tuple[Figures, Figures]:
        """By a linear fit on log scales, in which near and sure trials count most."""
        offsets = (np.array([one.turns for one in known]) - start.turns) / self._reach
        figures = np.array([(log_odds(one.caught), log(one.rounds)) for one in known])
        noise = np.array([1 / (one.played * one.error) for one in known])
        weights = 1 / np.hypot(noise, 0.05 + 4 * np.square(offsets).sum(1))[:, None]
        rows = np.c_[np.ones(len(known)), offsets] * weights
        # A knob that has not been tried is taken to do nothing.
        no_slope = 0.05 * np.eye(rows.shape[1])[1:]
        aims = np.r_[figures * weights, np.zeros((len(no_slope), 2))]
        fit = np.linalg.lstsq(np.r_[rows, no_slope], aims, rcond=None)[0]
        odds, rounds = np.clip(fit[0] + steps @ fit[1:], -20, 20).T
        return 1 / (1 + np.exp(-odds)), np.exp(rounds)
