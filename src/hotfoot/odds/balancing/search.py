"""Shares the time among the kinds of answer, and picks the best that they find."""

from collections.abc import Callable, Iterator
from typing import Final

from hotfoot.engine.knobs import PARTS
from hotfoot.odds.balancing.approaches import HALFWAY, Approach
from hotfoot.odds.balancing.candidates import Candidates
from hotfoot.odds.balancing.guessing import Guesser
from hotfoot.odds.balancing.trials import Trial

MOST_TRIALS: Final = 800
_TIME_FOR_MORE_WAYS: Final = 0.8
_TIME_FOR_A_FIRST_WAY: Final = 0.93
"""As shares of all the time. The rest goes to making sure of the best."""
_HOPEFUL: Final = 0.3


def search(candidates: Candidates, ways: int, seed: int, progress: Callable[[float], None]) -> bool:
    """Did it run out of things to try, or find that many ways, before it ran out of time?"""
    if _is_right_already(candidates):
        return True
    under_way, found = list(_approaches(candidates, Guesser(candidates.knobs, seed))), 0
    while under_way and found < ways:
        progress(spent := min(1, candidates.spent))
        limit = _TIME_FOR_MORE_WAYS if found else _TIME_FOR_A_FIRST_WAY
        if spent >= limit or len(candidates.tried) >= MOST_TRIALS:
            break
        if spent >= HALFWAY:
            _give_up_a_hopeless_length(candidates)
        approach = min(under_way, key=Approach.claim_on_time)
        if approach.step():
            continue
        under_way.remove(approach)
        if answer := approach.leader:
            found += 1
            if found + len(under_way) < ways:
                under_way += approach.without_the_main_change(answer)
    while candidates.spent < 1:
        best = min(candidates.trials, key=_rank)
        if best.is_beyond_doubt or not candidates.sharpen(best):
            break
    return found == ways or not under_way


def best_answers(candidates: Candidates, most: int) -> list[Trial]:
    """The best, and then the best that differ from it in kind. Or else only the nearest."""
    best, *rest = sorted(candidates.trials, key=_rank)
    if not (best.turned and best.is_an_answer):
        return [best]
    chosen, good = [best], [one for one in rest if one.is_likely and one.is_settled]
    for trial in good:
        if all(one.deepest_part != trial.deepest_part for one in chosen):
            chosen.append(trial)
    for trial in good:
        if not any(one.turned <= trial.turned for one in chosen):
            chosen.append(trial)
    return chosen[:most]


def _rank(trial: Trial) -> tuple[float, ...]:
    if trial.is_likely:
        return 0, not trial.is_settled, trial.deepest_part, trial.size
    # The worst that it is likely to be, so that a lucky few runs do not come first.
    goal = trial.goal
    worst = goal.caught + abs(trial.caught - goal.caught) + 1.5 * trial.error
    return 1, goal.is_too_short(trial.rounds), goal.miss(worst, trial.rounds) + trial.size / 20


def _is_right_already(candidates: Candidates) -> bool:
    origin = candidates.origin
    while origin.is_promising and not origin.is_settled:
        if candidates.spent > HALFWAY or not candidates.sharpen(origin):
            break
    return origin.is_likely


def _approaches(candidates: Candidates, guesser: Guesser) -> Iterator[Approach]:
    """One for each part, which may also change the parts before it. The first gets most time."""
    free = frozenset[int]()
    for part in PARTS:
        if own := frozenset(at for at, knob in enumerate(candidates.knobs) if knob.part == part):
            yield Approach(candidates, guesser, free | own, own, share=1 if free else 2)
            free |= own


def _give_up_a_hopeless_length(candidates: Candidates) -> None:
    goal = candidates.goal
    may_relax = not goal.is_length_asked_for and goal != goal.less_fussy()
    if may_relax and all(one.promise < _HOPEFUL for one in candidates.trials):
        candidates.aim_at(goal.less_fussy())
