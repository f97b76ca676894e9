"""What each ruling on an idea would do to the odds."""

from collections.abc import Sequence
from dataclasses import replace

from hotfoot.engine.ideas import NOTHING
from hotfoot.odds.batches import Counts, Job, play_batch

_MOST_RUNS = 3000
_SECONDS = 0.2


def after_each(job: Job, runner: int, effects: Sequence[str]) -> dict[str, Counts]:
    """By key. Each plays the same runs, so that the differences are the effects' and not luck's."""
    as_it_is = play_batch(replace(job, effect=(runner, NOTHING.key)), 0, _MOST_RUNS, _SECONDS)
    return {NOTHING.key: as_it_is} | {
        key: play_batch(replace(job, effect=(runner, key)), 0, as_it_is.total(), 3 * _SECONDS)
        for key in effects
    }
