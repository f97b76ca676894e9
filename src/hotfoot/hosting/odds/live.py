"""The odds of the open prompt, sharpening in the background."""

import asyncio
from collections.abc import Collection
from contextlib import suppress

from hotfoot.engine.chase import Chase
from hotfoot.errors import HotfootError
from hotfoot.hosting.odds.workers import OddsWorkers
from hotfoot.odds.forecast import Estimate, Forecast
from hotfoot.odds.report import Odds

_FEWEST_RUNS = 100
"""A cold worker's first batch may be a single run, which reads as a certainty."""


class LiveOdds:
    """A forecast for one prompt, which sharpens in the background until it is dropped."""

    def __init__(self, workers: OddsWorkers, chase: Chase, earlier: Odds | None) -> None:
        self.forecast = Forecast(chase)
        self.new_figure = asyncio.Event()
        """Set, and replaced, whenever there is a new figure."""
        self._workers = workers
        self._earlier = earlier
        self._task = asyncio.create_task(self._sharpen())

    @property
    def shown(self) -> Odds | None:
        """The last prompt's until there is a figure for this one, so that the bar never blinks."""
        if self.forecast.too_big:
            return None
        odds = self.forecast.odds
        return odds if odds and (odds.runs >= _FEWEST_RUNS or self._task.done()) else self._earlier

    def advise(self, keys: Collection[str]) -> None:
        self.forecast.advise(keys)
        if self._task.done():
            self._task = asyncio.create_task(self._sharpen())
        self._announce()

    async def first_figure(self, advised: Collection[str] = ()) -> None:
        while not self._task.done() and not self._has_figure(advised):
            await self.new_figure.wait()

    def _has_figure(self, keys: Collection[str]) -> bool:
        odds = self.forecast.odds
        advised = not keys or self.forecast.advice_among(keys)
        return bool(odds and odds.runs >= _FEWEST_RUNS and advised)

    def drop(self) -> None:
        if self._task.cancel():
            self._announce()

    async def _sharpen(self) -> None:
        try:
            with suppress(HotfootError):
                while estimate := self.forecast.roughest():
                    await self._play_some(estimate)
                    self._announce()
        finally:
            self._announce()

    async def _play_some(self, estimate: Estimate) -> None:
        async with self._workers.turn_for_live_odds() as at_once:
            batches = estimate.next_batches()[:at_once]
            results = await asyncio.gather(*[self._workers.work(one.play) for one in batches])
        for batch, result in zip(batches, results, strict=True):
            estimate.add(batch, *result)

    def _announce(self) -> None:
        self.new_figure.set()
        self.new_figure = asyncio.Event()
