"""The chases in use: held in memory, changed by one caller at a time, and watched for changes."""

import asyncio
import secrets
from collections import OrderedDict
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

from anyio import to_thread

from hotfoot.engine.chase import Chase
from hotfoot.engine.record import Step
from hotfoot.errors import BadInput
from hotfoot.hosting.hosted_chase import HostedChase
from hotfoot.hosting.seats import Players
from hotfoot.hosting.storage.chases import SavedChases

_HELD = 64
"""More are held only while screens are following them."""


class OpenChases:
    """A chase is played in a thread, since that can take long, while its other users wait."""

    def __init__(self, saved: SavedChases) -> None:
        self._saved = saved
        self._held: OrderedDict[str, HostedChase] = OrderedDict()
        self._changes: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()
        self._watched: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._replacing = asyncio.Lock()

    async def add(
        self,
        chase: Chase,
        *,
        series: str | None = None,
        players: Players | None = None,
        seats_from: Sequence[HostedChase] = (),
    ) -> HostedChase:
        hosted = HostedChase(secrets.token_hex(5), chase, players or {})
        await self._saved.add(hosted, series, [earlier.id for earlier in seats_from])
        for earlier in seats_from:
            earlier.players = {}
            self.announce(earlier.id)
        return self._hold(hosted)

    async def open(self, id: str) -> HostedChase:
        """Good until the caller next awaits anything."""
        async with self.holding(id) as hosted:
            return hosted

    @asynccontextmanager
    async def holding(self, id: str) -> AsyncIterator[HostedChase]:
        """Nobody else reads or changes the chase meanwhile."""
        async with self.lock(id):
            yield self._hold(self.in_memory(id) or await self._saved.load(id))

    @asynccontextmanager
    async def changing(self, id: str) -> AsyncIterator[HostedChase]:
        """Save first, then tell the screens."""
        async with self._replacing:  # Or busy tables could keep a restore waiting for ever.
            pass
        async with self.holding(id) as hosted:
            log, players = hosted.chase.record.log, hosted.players
            logged, known = len(log), len(hosted.chase.cast)
            try:
                yield hosted
            except BaseException as error:
                # If we were cancelled, the thread may be playing on.
                if len(log) > logged or not isinstance(error, Exception):
                    self._let_go(id)
                raise
            # Let go of it meanwhile, so that if the disk fails the change is forgotten here too.
            self._held.pop(id, None)
            hosted.moved_on()
            if any(isinstance(entry, Step) for entry in log[logged:]):
                # Playing on from an undo drops those who joined later, and frees their ids.
                hosted.players = {
                    token: [one for one in ids if one < known]
                    for token, ids in hosted.players.items()
                }
            self._saved.update(hosted, with_players=hosted.players != players)
            self._hold(hosted)
            self.announce(id)

    async def export(self, id: str) -> bytes:
        """The save file. A chase that is too damaged to open gives its rows as they stand."""
        with suppress(BadInput):
            async with self.holding(id) as hosted:
                return await to_thread.run_sync(hosted.chase.record.to_bytes)
        return self._saved.as_stored(id).encode()

    async def delete(self, id: str) -> None:
        async with self.lock(id):
            self._saved.remove(id)
            self._let_go(id)
        self.announce(id)

    @asynccontextmanager
    async def replacing(self) -> AsyncIterator[None]:
        """No chase is in use, so long as the caller awaits nothing. Then all are read afresh."""
        async with self._replacing:
            # Taking the locks one by one could deadlock with a rematch, which holds several.
            while any(lock.locked() for lock in self._locks.values()):
                await asyncio.sleep(0.005)
            try:
                yield
            finally:
                for id in {*self._held, *self._changes}:
                    self._let_go(id)
                    self.announce(id)

    def in_memory(self, id: str) -> HostedChase | None:
        return self._held.get(id)

    def lock(self, id: str) -> asyncio.Lock:
        return self._locks.setdefault(id, asyncio.Lock())

    def next_change(self, id: str) -> asyncio.Event:
        self._watched[id] = change = self._changes.setdefault(id, asyncio.Event())
        return change

    def announce(self, id: str) -> None:
        if change := self._changes.pop(id, None):
            change.set()

    def announce_all(self) -> None:
        for id in list(self._changes):
            self.announce(id)

    def _hold(self, hosted: HostedChase) -> HostedChase:
        self._held[hosted.id] = hosted
        self._held.move_to_end(hosted.id)
        if len(self._held) > _HELD:
            unwatched = (id for id in self._held if id not in self._watched and id != hosted.id)
            self._let_go(next(unwatched, ""))
        return hosted

    def _let_go(self, id: str) -> None:
        if hosted := self._held.pop(id, None):
            hosted.moved_on()  # Or its live odds would go on for nobody.
