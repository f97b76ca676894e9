"""Looking for one kind of answer, such as one that changes only the scene."""

from collections import Counter
from collections.abc import Iterator
from math import ceil, inf
from typing import Final

from hotfoot.odds.balancing.candidates import FIRST_RUNS, Candidates
from hotfoot.odds.balancing.guessing import Guesser
from hotfoot.odds.balancing.trials import Trial, Turns

HALFWAY: Final = 0.45
"""Of the time. After this, a likely trial is confirmed, with no more looking for a smaller one."""
_TRIES_AT_SMALLER: Final = 20
_FRUITLESS_LOOKS: Final = 60
_LOOKS_TO_A_LEAP: Final = 4


class Approach:
    """It turns only the `free` knobs, and at least one of those `needed`."""

    def __init__(
        self,
        candidates: Candidates,
        guesser: Guesser,
        free: frozenset[int],
        needed: frozenset[int],
        share: float = 1,
    ) -> None:
        self._candidates, self._guesser = candidates, guesser
        self._free, self._needed, self._share = free, needed, share
        self._looks = self._screened = self._sharpened = self._tries_at_smaller = 0
        self._fruitless_looks = 0
        """How many in a row have found nothing new to try."""
        self._failures = Counter[Turns]()
        """How often a look has set out from each trial, or from those that led to it, in vain."""

    @property
    def leader(self) -> Trial | None:
        """The smallest change that is likely to meet the goal."""
        likely = (one for one in self._own() if one.is_likely)
        return min(likely, key=lambda one: one.size, default=None)

    def claim_on_time(self) -> float:
        """The lowest goes next. One that is still far from the goal gets less than its share."""
        # Setting a scene up costs about as much as screening it.
        work = self._looks + 2 * self._screened + self._sharpened
        miss = min((one.goal.miss(one.caught, one.rounds) for one in self._own()), default=0)
        return work * (1 + 3 * min(miss, 2)) / self._share

    def without_the_main_change(self, answer: Trial) -> list["Approach"]:
        main = {max(answer.turned, key=lambda at: abs(answer.turns[at]))}
        free, needed = self._free - main, self._needed - main
        return [Approach(self._candidates, self._guesser, free, needed)] if needed else []

    def step(self) -> bool:
        """Do one piece of work. Was there any to do?"""
        leader, is_late = self.leader, self._candidates.spent > HALFWAY
        is_exhausted = self._fruitless_looks >= _FRUITLESS_LOOKS
        if leader and (is_late or is_exhausted or self._tries_at_smaller >= _TRIES_AT_SMALLER):
            return not leader.is_settled and self._sharpen(leader)
        size = leader.size if leader else inf
        rivals = (one for one in self._own() if one.size < size and not one.is_settled)
        best = max(rivals, key=lambda one: one.worth_of_more_runs, default=None)
        is_its_turn = is_exhausted or self._sharpened <= self._screened * (4 if is_late else 2)
        if best and best.is_promising and (is_its_turn or best.promise > 0.5):
            return self._sharpen(best)
        if not is_exhausted:
            self._tries_at_smaller += bool(leader)
            self._look(size, is_lost=not leader and not (best and best.promise > 0.05))
        return not is_exhausted

    def _own(self) -> Iterator[Trial]:
        return (one for one in self._known() if not one.turned.isdisjoint(self._needed))

    def _known(self) -> list[Trial]:
        return [one for one in self._candidates.trials if one.turned <= self._free]

    def _look(self, smaller_than: float, is_lost: bool) -> None:
        self._looks += 1
        probes = (one for one in self._probes() if one not in self._candidates.tried)
        if smaller_than == inf and (turns := next(probes, None)):
            self._screen(turns)
        elif is_lost and self._looks % _LOOKS_TO_A_LEAP == 0:
            self._screen(self._guesser.anywhere(self._free))
        else:
            self._follow_the_slopes(smaller_than)

    def _probes(self) -> Iterator[Turns]:
        """Each knob alone, a third of the way up and down, to learn the first slopes."""
        knobs = self._candidates.knobs
        for at in sorted(self._needed):
            for notch in (ceil(len(knobs[at].up) / 3), -ceil(len(knobs[at].down) / 3)):
                yield tuple(notch * (other == at) for other in range(len(knobs)))

    def _follow_the_slopes(self, smaller_than: float) -> None:
        known, failures = self._known(), self._failures
        start = min(known, key=lambda one: one.distance + one.size + failures[one.turns])
        failures[start.turns] += 1
        turns = self._guesser.next_to_try(
            start, known, self._candidates.tried, self._free, self._needed, smaller_than
        )
        trial = self._screen(turns or start.turns)
        if trial and trial.distance >= start.distance:
            failures[trial.turns] = failures[start.turns]  # Or it would never leave a dead end.

    def _screen(self, turns: Turns) -> Trial | None:
        if turns in self._candidates.tried:
            self._fruitless_looks += 1
            return None
        self._fruitless_looks = 0
        self._screened += FIRST_RUNS
        return self._candidates.screen(turns)

    def _sharpen(self, trial: Trial) -> bool:
        runs = self._candidates.sharpen(trial)
        self._sharpened += runs
        return runs > 0
