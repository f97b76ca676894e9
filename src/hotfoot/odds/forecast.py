"""The odds from where a chase now stands, and for each option, sharpened a batch at a time."""

import threading
import time
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from math import hypot, sqrt
from typing import Final

from hotfoot.engine.chase import Chase
from hotfoot.engine.prompts import Option
from hotfoot.engine.rulebook import AnyRulebook
from hotfoot.engine.story import listed
from hotfoot.engine.table import State
from hotfoot.odds.batches import Counts, Job, play_batch, position
from hotfoot.odds.report import Z95, Odds, summarise

ENOUGH: Final = 10_000
"""Runs that put any chance within one point, 95 times in 100."""
_FIRST_SECONDS = 0.02
_LATER_SECONDS = 0.05
MAX_SECONDS: Final = 5
"""Of processor time, for the odds, and again for all the advice. A huge chase is left rough."""
_PATIENCE = 1.0
"""A run that takes longer is given up, so no batch goes on long after it is wanted."""
_MOST_OPTIONS = 12
TOO_BIG: Final = "This chase is too big for live odds."


@dataclass(frozen=True)
class Batch:
    """As many of these runs, from the first on, as fit in so many seconds."""

    job: Job
    runs: range
    seconds: float

    def play(self) -> tuple[Counts, float]:
        """How they ended, and the processor time that they took."""
        began = time.thread_time()
        counts = play_batch(self.job, self.runs.start, len(self.runs), self.seconds, _PATIENCE)
        return counts, time.thread_time() - began


def share_won(rulebook: AnyRulebook, state: State, side: str, counts: Counts) -> float:
    won = sum(chases * rulebook.wins(state, side, end[0]) for end, chases in counts.items())
    return won / counts.total()


class Estimate:
    """Its runs are in two halves, which can be played at the same time."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.counts: Counts = Counter()
        self.batches = 0
        self.seconds = 0.0
        self._unplayed = [range(ENOUGH // 2), range(ENOUGH // 2, ENOUGH)]
        self._adding = threading.Lock()

    def next_batches(self) -> list[Batch]:
        """One or two, which share no run. Any that is not played is offered again."""
        seconds = _LATER_SECONDS if self.counts else _FIRST_SECONDS
        return [Batch(self.job, runs, seconds) for runs in self._unplayed if runs]

    def add(self, batch: Batch, counts: Counts, seconds: float) -> None:
        """A batch that two threads have both played is counted once."""
        with self._adding:
            if batch.runs in self._unplayed:
                self._unplayed[self._unplayed.index(batch.runs)] = batch.runs[counts.total() :]
                self.counts = self.counts + counts  # A new one, as another thread may be reading.
                self.batches += 1
                self.seconds += seconds


def _unsettled(estimates: list[Estimate]) -> list[Estimate]:
    """They share one allowance of time."""
    if sum(one.seconds for one in estimates) >= MAX_SECONDS:
        return []
    return [one for one in estimates if one.counts.total() < ENOUGH]


@dataclass(frozen=True)
class Advice:
    key: str
    label: str
    wins: float
    margin: float
    verdict: str
    """ "best", "too close to call" (with the best) or nothing."""


class Forecast:
    """Of a chase that is not yet decided. It keeps what it needs, so the chase may move on."""

    def __init__(self, chase: Chase) -> None:
        assert chase.prompt is not None
        self._rulebook, self._state, self._prompt = chase.rulebook, chase.state, chase.prompt
        self._scenario = chase.scenario
        self._now = Estimate(Job(position(chase), chase.history.controls.tactics))
        self._options: dict[str, Estimate] = {}
        self._keys = [option.key for option in self._prompt.options]
        self._is_a_sides = self._prompt.side in chase.sides

    def _advisable(self, keys: Collection[str]) -> list[Option]:
        ready = [one for one in self._prompt.options if one.is_ready and one.key in keys]
        return ready[:_MOST_OPTIONS] if len(ready) > 1 and self._is_a_sides else []

    @property
    def can_advise(self) -> bool:
        return self.has_choice_among(self._keys)

    def has_choice_among(self, keys: Collection[str]) -> bool:
        return bool(self._advisable(keys))

    def is_advising_on(self, keys: Collection[str]) -> bool:
        return all(option.key in self._options for option in self._advisable(keys))

    def advise(self, keys: Collection[str] | None = None) -> None:
        """From now on, work on the chance of each of these options as well, or of them all."""
        if self.is_advising_on(keys := self._keys if keys is None else keys):
            return
        job = self._now.job
        for estimate in self._options.values():
            estimate.seconds = 0  # Whoever asks later has as much time as the first had.
        self._options = {
            option.key: Estimate(Job(job.position, job.tactics, option=option.key))
            for option in self._advisable(keys)
        } | self._options

    def roughest(self) -> Estimate | None:
        unsettled = _unsettled([self._now]) + _unsettled(list(self._options.values()))
        return min(unsettled, key=lambda one: one.batches, default=None)

    def sharpen(self) -> bool:
        """Play one batch here and now. Was there one to play?"""
        estimate = self.roughest()
        if estimate and (batches := estimate.next_batches()):
            estimate.add(batches[0], *batches[0].play())
        return estimate is not None

    @property
    def too_big(self) -> bool:
        """Time ran out before a single chase was played to its end."""
        return not self._now.counts and not _unsettled([self._now])

    @property
    def odds(self) -> Odds | None:
        return summarise(self._now.counts, self._scenario) if self._now.counts else None

    @property
    def advice(self) -> list[Advice]:
        return self.advice_among(self._keys)

    def advice_among(self, keys: Collection[str]) -> list[Advice]:
        """Empty until each of these options has a figure."""
        options = self._advisable(keys)
        counts = [self._options[one.key].counts for one in options if one.key in self._options]
        if not options or len(counts) < len(options) or not all(counts):
            return []
        figures = [self._winning(one) for one in counts]
        best, best_margin = max(figures)
        close = [best - wins <= hypot(margin, best_margin) for wins, margin in figures]
        verdict = "best" if sum(close) == 1 else "too close to call"
        return [
            Advice(option.key, self._label(option, options), wins, margin, verdict if near else "")
            for option, (wins, margin), near in zip(options, figures, close, strict=True)
        ]

    @staticmethod
    def _label(option: Option, among: list[Option]) -> str:
        """Where the options are several people's, each says whose it is."""
        mixed = option.who and any(other.who != option.who for other in among)
        return f"{listed(option.who)}: {option.label}" if mixed else option.label

    def _winning(self, counts: Counts) -> tuple[float, float]:
        share = share_won(self._rulebook, self._state, self._prompt.side, counts)
        runs = counts.total()
        # Two wins and two losses added, so that a handful of runs never looks certain.
        p = (share * runs + 2) / (runs + 4)
        return share, Z95 * sqrt(p * (1 - p) / (runs + 4))
