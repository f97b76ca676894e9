"""The processes that do slow work."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, ParamSpec, TypeVar

from hotfoot.engine.rulebook import TABLE_TACTICS
from hotfoot.engine.scenario import Scenario
from hotfoot.errors import HotfootError
from hotfoot.odds.batches import Job, opening, play_batch
from hotfoot.odds.forecast import ENOUGH
from hotfoot.odds.report import Odds, summarise
from hotfoot.odds.workers import cores, start_workers

P = ParamSpec("P")
T = TypeVar("T")

_QUICK_SECONDS = 0.4
_STOPPING = "Hotfoot is stopping."


class Workers:
    """Processes that start when first wanted, and again if one of them dies."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._pool: ProcessPoolExecutor | None = None
        self._awaited: set[asyncio.Future[Any]] = set()
        self._stopped = False

    def open(self) -> ProcessPoolExecutor:
        self._pool = self._pool or start_workers(self._count, background=True)
        return self._pool

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.shutdown(wait=False, cancel_futures=True)

    def stop(self) -> None:
        """For good. Whoever is waiting for work is refused at once."""
        self._stopped = True
        for job in self._awaited:
            job.cancel()
        self.close()

    async def work(self, task: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self._stopped:
            raise HotfootError(_STOPPING)
        pool = self.open()
        try:
            job = asyncio.wrap_future(pool.submit(partial(task, *args, **kwargs)))
            self._awaited.add(job)
            job.add_done_callback(self._awaited.discard)
            return await job
        except asyncio.CancelledError:
            if self._stopped:
                raise HotfootError(_STOPPING) from None
            raise
        except BrokenExecutor:
            if pool is self._pool:
                self.close()
            raise HotfootError("That could not be worked out. Try again.") from None


class OddsWorkers(Workers):
    def __init__(self) -> None:
        super().__init__(min(max(2, cores()), 4))
        self.long_job = asyncio.Lock()
        """Held for work that takes seconds, so that a worker is always left for the tables."""
        self._turns = asyncio.Semaphore(max(1, cores() - 1))
        self._wanting_odds = 0

    def start(self) -> None:
        """Before they are wanted, so that the first odds need not wait for them."""
        self.open()

    @asynccontextmanager
    async def turn_for_live_odds(self) -> AsyncIterator[int]:
        """Gives how many batches to play at once.

        A table that has the workers to itself uses two. Among several, a core is left for play.
        """
        self._wanting_odds += 1
        try:
            async with self._turns:
                is_alone = self._wanting_odds == 1 and not self.long_job.locked()
                yield min(2, cores()) if is_alone else 1
        finally:
            self._wanting_odds -= 1

    async def quick_odds(self, scenario: Scenario) -> Odds:
        """Within a point if that can be had at once, and rougher if not."""
        job = Job(opening(scenario), TABLE_TACTICS)
        counts = await self.work(play_batch, job, 0, ENOUGH, _QUICK_SECONDS)
        return summarise(counts, scenario)

    async def long_work(self, task: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        async with self.long_job:
            return await self.work(task, *args, **kwargs)
