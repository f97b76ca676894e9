"""Odds by playing a chase many times."""

import secrets
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future
from contextlib import ExitStack
from typing import Final

from hotfoot.engine.rulebook import DEFAULT_TACTICS
from hotfoot.engine.scenario import Scenario
from hotfoot.errors import BadInput
from hotfoot.odds.batches import Counts, Job, opening, play_batch
from hotfoot.odds.report import Odds, summarise
from hotfoot.odds.workers import start_workers

DEFAULT_RUNS: Final = 20_000
MAX_RUNS: Final = 1_000_000_000
_BATCH_SECONDS = 0.2
_WORTH_WORKERS = 1.5
"""Seconds of work. Below this, starting processes costs more than they save."""
_IN_FLIGHT = 256

Progress = Callable[[int], object]
_Played = Iterator[tuple[int, Counts]]
"""Batches, each with the place of its scenario."""


def simulate(
    scenario: Scenario,
    *,
    runs: int = DEFAULT_RUNS,
    seed: int | None = None,
    tactics: str = DEFAULT_TACTICS,
    jobs: int = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Odds:
    """Play the chase `runs` times, in up to `jobs` processes or on the executor."""
    return simulate_each([scenario], runs, seed, tactics, jobs, executor, progress)[0]


def simulate_each(
    scenarios: Sequence[Scenario],
    runs: int,
    seed: int | None,
    tactics: str,
    jobs: int,
    executor: Executor | None,
    progress: Progress | None,
) -> list[Odds]:
    work = _work(scenarios, runs, seed, tactics, jobs)
    counts: list[Counts] = [Counter() for _ in work]
    with ExitStack() as stack:
        for place, batch in _noting(progress, _batches(work, runs, jobs, executor, stack)):
            counts[place] += batch
    return [summarise(tally, scenario) for scenario, tally in zip(scenarios, counts, strict=True)]


def simulate_in_blocks(
    scenarios: Sequence[Scenario],
    blocks: Sequence[int],
    size: int,
    seed: int | None,
    tactics: str,
    jobs: int,
    progress: Progress | None,
) -> list[list[Counts]]:
    """So many blocks of each scenario. Block n of every one has the same random numbers."""
    work = _work(scenarios, size, seed, tactics, jobs)
    _, pace = _trial(work[0], size * sum(blocks))
    batches = ((place, n * size, size) for place, many in enumerate(blocks) for n in range(many))
    played: list[list[Counts]] = [[] for _ in work]
    with ExitStack() as stack:
        executor = _workers_if_worth_it(size * sum(blocks) / pace, jobs, stack)
        for place, block in _noting(progress, _play(work, batches, executor, stack)):
            played[place].append(block)
    return played


def _work(
    scenarios: Sequence[Scenario], runs: int, seed: int | None, tactics: str, jobs: int
) -> list[Job]:
    if not 1 <= runs <= MAX_RUNS:
        raise BadInput(f"runs: must be from 1 to {MAX_RUNS:,}, not {runs}")
    if jobs < 1:
        raise BadInput(f"jobs: must be at least 1, not {jobs}")
    seed = secrets.randbits(48) if seed is None else seed
    return [Job(opening(scenario), tactics, seed) for scenario in scenarios]


def _noting(progress: Progress | None, batches: _Played) -> _Played:
    played = 0
    for place, batch in batches:
        yield place, batch
        played += batch.total()
        if progress:
            progress(played)


def _trial(job: Job, runs: int) -> tuple[Counts, float]:
    """A first batch, and the runs that it played in a second."""
    began = time.perf_counter()
    trial = play_batch(job, 0, runs, _BATCH_SECONDS / 2)
    return trial, trial.total() / (time.perf_counter() - began)


def _batches(
    work: Sequence[Job], runs: int, jobs: int, executor: Executor | None, stack: ExitStack
) -> _Played:
    """The first batch is played here, to learn how many runs make a batch of the right length."""
    trial, pace = _trial(work[0], runs)
    yield 0, trial
    size = max(1, int(pace * _BATCH_SECONDS))
    rest = (
        (place, first, min(size, runs - first))
        for place in range(len(work))
        for first in range(0 if place else trial.total(), runs, size)
    )
    executor = executor or _workers_if_worth_it(runs * len(work) / pace, jobs, stack)
    yield from _play(work, rest, executor, stack)


def _workers_if_worth_it(seconds: float, jobs: int, stack: ExitStack) -> Executor | None:
    if jobs == 1 or seconds <= _WORTH_WORKERS:
        return None
    executor = start_workers(jobs)
    stack.callback(executor.shutdown, cancel_futures=True)
    return executor


def _play(
    work: Sequence[Job],
    rest: Iterator[tuple[int, int, int]],
    executor: Executor | None,
    stack: ExitStack,
) -> _Played:
    """Each batch is a job's place, a first run and a number of runs. They come back in order."""
    if executor is None:
        yield from ((place, play_batch(work[place], first, size)) for place, first, size in rest)
        return
    waiting: deque[tuple[int, Future[Counts]]] = deque()
    stack.callback(lambda: [future.cancel() for _, future in waiting])
    for place, first, size in rest:
        waiting.append((place, executor.submit(play_batch, work[place], first, size)))
        if len(waiting) == _IN_FLIGHT:
            yield waiting[0][0], waiting.popleft()[1].result()
    while waiting:
        yield waiting[0][0], waiting.popleft()[1].result()
