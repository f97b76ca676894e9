"""Screens many settings with a few runs each, and spends the rest on the most promising."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil, inf
from typing import Final

from hotfoot.engine.knobs import PARTS, Knob
from hotfoot.errors import BadInput
from hotfoot.odds.balancing.goal import Goal
from hotfoot.odds.balancing.guessing import Guesser
from hotfoot.odds.balancing.trials import Runs, Trial, Turns

FIRST_RUNS: Final = 150
MOST_RUNS: Final = 24_000
MOST_TRIALS: Final = 800
LIKELY: Final = 0.7
SURE: Final = 0.97
CERTAIN: Final = 0.998
"""Of a trial's promise."""
_WORTH_MORE_RUNS: Final = 0.15
_TRIES_AT_SMALLER: Final = 20
_SHARE_FOR_SHRINKING: Final = 0.45
"""Of the time. After this, a likely trial is confirmed, with no more looking for a smaller one."""
_SHARE_FOR_MORE_WAYS: Final = 0.8
_SHARE_FOR_LOOKING: Final = 0.93
_IDLE_TURNS: Final = 60
_LOOKS_TO_A_LEAP: Final = 4


@dataclass
class _Approach:
    """A kind of answer: it turns only the `free` knobs, and at least one of those `needed`."""

    free: frozenset[int]
    needed: frozenset[int]
    share: float
    work: float = 0
    screened: int = 0
    sharpened: int = 0
    """In runs, as is `screened`."""
    tries_at_smaller: int = 0
    idle_turns: int = 0
    """How many looks in a row have found nothing new to try."""
    looks: int = 0
    failures: Counter[Turns] = field(default_factory=Counter)
    """How often it has set out from each trial, or from those that led to it, and got no nearer."""

    def has(self, trial: Trial) -> bool:
        return trial.turned <= self.free and not trial.turned.isdisjoint(self.needed)


class Search:
    def __init__(
        self,
        knobs: Sequence[Knob],
        goal: Goal,
        origin: Runs,
        runs_at: Callable[[Turns], Runs],
        seed: int,
        seconds: float,
    ) -> None:
        """`runs_at` raises BadInput for a mix of settings that makes no scenario."""
        self._knobs, self._goal, self._runs_at, self._seconds = knobs, goal, runs_at, seconds
        self._began = time.thread_time()
        self._guesser = Guesser(knobs, seed)
        self.origin = Trial(knobs, (0,) * len(knobs), origin, goal)
        self.trials = [self.origin]
        self._tried = {self.origin.turns}
        self.complete = True
        """False if it stopped with settings still to try."""

    def run(self, ways: int, progress: Callable[[float], None]) -> None:
        while self.origin.promise >= _WORTH_MORE_RUNS and not _is_settled(self.origin):
            if self._spent() > _SHARE_FOR_SHRINKING or not self._sharpen(self.origin):
                break
        if self.origin.promise >= LIKELY:
            return
        under_way, found = list(self._approaches()), 0
        while under_way and found < ways:
            progress(self._spent())
            limit = _SHARE_FOR_MORE_WAYS if found else _SHARE_FOR_LOOKING
            if self._spent() >= limit or len(self._tried) >= MOST_TRIALS:
                self.complete = False
                break
            if self._spent() >= _SHARE_FOR_SHRINKING:
                self._give_up_a_hopeless_length()
            approach = min(under_way, key=self._claim_on_time)
            if not self._step(approach):
                under_way.remove(approach)
                if answer := self._leader(approach):
                    found += 1
                    if found + len(under_way) < ways:
                        under_way += self._without_the_main_change(approach, answer)
        self._confirm_the_best()

    def answers(self, most: int) -> list[Trial]:
        """The best, and then the best that differ from it in kind. Or else only the nearest."""
        best, *rest = self._ranked()
        if not (best.turned and best.is_an_answer):
            return [best]
        chosen, good = [best], [one for one in rest if one.promise >= LIKELY and _is_settled(one)]
        for trial in good:
            if all(one.deepest_part != trial.deepest_part for one in chosen):
                chosen.append(trial)
        for trial in good:
            if not any(one.turned <= trial.turned for one in chosen):
                chosen.append(trial)
        return chosen[:most]

    def _ranked(self) -> list[Trial]:
        """The best answer first."""

        def rank(trial: Trial) -> tuple[object, ...]:
            if trial.promise >= LIKELY:
                return 0, not _is_settled(trial), trial.deepest_part, trial.size
            # The worst that it is likely to be, so that a lucky few runs do not come first.
            off = abs(trial.caught - self._goal.caught) + 1.5 * trial.error
            miss = self._goal.miss(self._goal.caught + off, trial.rounds)
            return 1, self._goal.is_too_short(trial.rounds), miss + trial.size / 20

        return sorted(self.trials, key=rank)

    def _spent(self) -> float:
        return (time.thread_time() - self._began) / self._seconds if self._seconds else inf

    def _give_up_a_hopeless_length(self) -> None:
        if self._goal.is_length_asked_for or self._goal == self._goal.less_fussy():
            return
        if all(one.promise < 2 * _WORTH_MORE_RUNS for one in self.trials):
            self._goal = self._goal.less_fussy()
            for trial in self.trials:
                trial.aim_at(self._goal)

    def _approaches(self) -> Iterator[_Approach]:
        """One for each part, which may also change the parts before it."""
        free = frozenset[int]()
        for part in PARTS:
            if own := frozenset(at for at, knob in enumerate(self._knobs) if knob.part == part):
                yield _Approach(free | own, own, share=1 if free else 2)
                free |= own

    def _claim_on_time(self, approach: _Approach) -> float:
        """The lowest goes next. One that is still far from the goal gets less than its share."""
        own = (one for one in self.trials if approach.has(one))
        miss = min((self._goal.miss(one.caught, one.rounds) for one in own), default=0)
        return approach.work * (1 + 3 * min(miss, 2)) / approach.share

    def _without_the_main_change(self, approach: _Approach, answer: Trial) -> list[_Approach]:
        main = max(answer.turned, key=lambda at: abs(answer.turns[at]))
        needed = approach.needed - {main}
        return [_Approach(approach.free - {main}, needed, share=1)] if needed else []

    def _leader(self, approach: _Approach) -> Trial | None:
        likely = (one for one in self.trials if one.promise >= LIKELY and approach.has(one))
        return min(likely, key=lambda one: one.size, default=None)

    def _step(self, approach: _Approach) -> bool:
        """Do one piece of work. Was there any to do?"""
        approach.work += 1
        leader = self._leader(approach)
        is_late = self._spent() > _SHARE_FOR_SHRINKING
        is_exhausted = approach.idle_turns >= _IDLE_TURNS
        if leader and (is_late or is_exhausted or approach.tries_at_smaller >= _TRIES_AT_SMALLER):
            return not _is_settled(leader) and self._sharpen(leader, approach)
        size = leader.size if leader else inf
        best = _most_promising(one for one in self.trials if one.size < size and approach.has(one))
        is_its_turn = (
            approach.sharpened <= approach.screened * (4 if is_late else 2) or is_exhausted
        )
        if best and best.promise >= _WORTH_MORE_RUNS and (is_its_turn or best.promise > 0.5):
            return self._sharpen(best, approach)
        if is_exhausted:
            return False
        approach.tries_at_smaller += bool(leader)
        self._look_further(
            approach, size, is_lost=not leader and not (best and best.promise > 0.05)
        )
        return True

    def _look_further(self, approach: _Approach, smaller_than: float, is_lost: bool) -> None:
        approach.looks += 1
        probes = (one for one in self._probes(approach) if one not in self._tried)
        if smaller_than == inf and (turns := next(probes, None)):
            self._screen(turns, approach)
            return
        if is_lost and approach.looks % _LOOKS_TO_A_LEAP == 0:
            self._screen(self._guesser.anywhere(approach.free), approach)
            return
        known, failures = (
            [one for one in self.trials if one.turned <= approach.free],
            approach.failures,
        )
        start = min(known, key=lambda one: one.distance + one.size + failures[one.turns])
        failures[start.turns] += 1
        turns = self._guesser.next_to_try(
            start, known, self._tried, approach.free, approach.needed, smaller_than
        )
        trial = self._screen(turns or start.turns, approach)
        if trial and trial.distance >= start.distance:
            failures[trial.turns] = failures[start.turns]  # Or it would never leave a dead end.

    def _probes(self, approach: _Approach) -> Iterator[Turns]:
        """Each knob alone, a third of the way up and down, to learn the first slopes."""
        for at in sorted(approach.needed):
            knob = self._knobs[at]
            for notch in (ceil(len(knob.up) / 3), -ceil(len(knob.down) / 3)):
                yield tuple(notch * (other == at) for other in range(len(self._knobs)))

    def _screen(self, turns: Turns, approach: _Approach) -> Trial | None:
        approach.idle_turns = approach.idle_turns + 1 if turns in self._tried else 0
        if approach.idle_turns:
            return None
        self._tried.add(turns)
        try:
            runs = self._runs_at(turns)
        except BadInput:
            return None
        runs.play(FIRST_RUNS, self._seconds / 100, self._seconds / 10)
        approach.screened += FIRST_RUNS
        approach.work += 2 * FIRST_RUNS  # Setting a scene up costs as much as screening it.
        if not runs.counts:
            return None
        self.trials.append(Trial(self._knobs, turns, runs, self._goal))
        return self.trials[-1]

    def _sharpen(self, trial: Trial, approach: _Approach | None = None) -> bool:
        """Did that add any runs?"""
        before, left = trial.played, self._seconds * max(0, 1 - self._spent())
        more = min(3 * before // 2, MOST_RUNS // 8)
        trial.play(more, min(left, self._seconds / 10), self._seconds / 10)
        if approach:
            approach.sharpened += more
            approach.work += more
        return trial.played > before

    def _confirm_the_best(self) -> None:
        while self._spent() < 1:
            best = self._ranked()[0]
            is_clear = not 1 - CERTAIN < best.promise < CERTAIN and best.played >= MOST_RUNS // 5
            if is_clear or best.played >= MOST_RUNS or not self._sharpen(best):
                return


def _is_settled(trial: Trial) -> bool:
    is_sure = trial.promise >= SURE and trial.played >= MOST_RUNS // 12
    return is_sure or trial.played >= MOST_RUNS


def _most_promising(trials: Iterable[Trial]) -> Trial | None:
    """Of those that more runs could still prove. A near thing takes many, so it comes later."""
    unsettled = (one for one in trials if not _is_settled(one))
    return max(unsettled, key=lambda one: one.promise - one.played / MOST_RUNS, default=None)
