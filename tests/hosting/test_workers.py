import asyncio
import time

import pytest

from hotfoot.errors import HotfootError
from hotfoot.hosting.odds.workers import OddsWorkers

pytestmark = pytest.mark.anyio


async def test_stopping_refuses_the_work_under_way_and_the_work_behind_it(host):
    jobs = [asyncio.create_task(host.odds_workers.long_work(time.sleep, 1)) for _ in range(2)]
    await asyncio.sleep(0)
    host.stop_working()
    for job in jobs:
        with pytest.raises(HotfootError, match="stopping"):
            await job


async def batches_at_once(workers):
    async with workers.turn_for_live_odds() as at_once:
        await asyncio.sleep(0)
        return at_once


@pytest.mark.parametrize(("cores", "alone"), [(1, 1), (2, 2), (8, 2)])
async def test_only_a_table_with_the_workers_to_itself_takes_two_cores(monkeypatch, cores, alone):
    monkeypatch.setattr("hotfoot.hosting.odds.workers.cores", lambda: cores)
    workers = OddsWorkers()
    among_three = await asyncio.gather(*[batches_at_once(workers) for _ in range(3)])
    assert among_three[:2] == [alone, 1]
    async with workers.long_job:
        assert await batches_at_once(workers) == 1
    assert await batches_at_once(workers) == alone
