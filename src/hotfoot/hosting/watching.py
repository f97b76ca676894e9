"""Following a chase from a seat."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from anyio import to_thread

from hotfoot.errors import HotfootError
from hotfoot.hosting.host import Host
from hotfoot.hosting.hosted_chase import HostedChase
from hotfoot.hosting.limits import MAX_WATCHERS
from hotfoot.hosting.odds.asking import live_odds
from hotfoot.hosting.refusals import OverLimit
from hotfoot.hosting.seats import Seat
from hotfoot.hosting.views.recap import Recap
from hotfoot.hosting.views.view import shared_view


@dataclass(frozen=True)
class Update:
    """Build a view from it at once: it is good until the caller next awaits anything."""

    hosted: HostedChase
    seat: Seat
    only_odds: bool = False


@contextmanager
def counted(host: Host, seat: Seat) -> Iterator[None]:
    """Hold this for as long as a screen follows the seat."""
    if host.watchers[seat.key] >= MAX_WATCHERS and not seat.is_master:
        raise OverLimit("This link is open on too many screens. Close some.")
    _count(host, seat, +1)
    try:
        yield
    finally:
        _count(host, seat, -1)


def _count(host: Host, seat: Seat, change: int) -> None:
    before = host.watchers[seat.key]
    host.watchers[seat.key] += change
    # The Master sees who comes and goes. The seat may have moved to a rematch.
    is_news = seat.kind == "player" and not (before and before + change)
    if is_news and (now := host.seats.find(seat.key)):
        host.chases.announce(now.chase)


def connected(host: Host, hosted: HostedChase) -> set[str]:
    """The characters whose player has the table open."""
    keys = [key for key in hosted.players if host.watchers[key]]
    return {name for key in keys for name in hosted.characters(Seat(key, hosted.id, "player"))}


async def updates(host: Host, find_seat: Callable[[], Seat]) -> AsyncIterator[Update]:
    """Now and after each change, until the seat is revoked or its chase deleted or damaged.

    The seat is found afresh each time, so it is followed to a rematch. A slow reader skips changes.
    """
    with suppress(HotfootError):
        while True:
            seat = find_seat()
            change = host.chases.next_change(seat.chase)
            hosted = await host.chases.open(seat.chase)
            if change.is_set():
                continue
            live = live_odds(host, hosted, seat)
            new_figure = live.new_figure if live else change
            yield Update(hosted, seat)
            while live and await _comes_first(new_figure, change):
                new_figure = live.new_figure
                yield Update(await host.chases.open(seat.chase), seat, only_odds=True)
            await change.wait()


async def recap(host: Host, seat: Seat) -> Recap:
    async with host.chases.holding(seat.chase) as hosted:
        return await to_thread.run_sync(lambda: shared_view(hosted, seat).recap)


async def _comes_first(new_figure: asyncio.Event, change: asyncio.Event) -> bool:
    waits = [asyncio.create_task(event.wait()) for event in (new_figure, change)]
    try:
        await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for wait in waits:
            wait.cancel()
    return not change.is_set()
