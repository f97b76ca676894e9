"""Connections that have shown no key or link yet. They are few and short, so the table's get in."""

import asyncio
from typing import Final

from starlette.types import Scope
from uvicorn.protocols.http.h11_impl import H11Protocol

from hotfoot.web.http.reach import Reach

MAX_UNKNOWN: Final = 256
UNKNOWN_SECONDS: Final = 20


class UnknownConnections:
    """Behind a proxy all come from one address, so none is judged by where it is from."""

    def __init__(self, reach: Reach) -> None:
        self._reach = reach
        self._open: dict[object, tuple[asyncio.Transport, asyncio.TimerHandle]] = {}

    def protocol(self) -> type[asyncio.Protocol]:
        """For uvicorn, which sets no time limit on a request's head."""
        unknown = self

        class Counted(H11Protocol):
            def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
                super().connection_made(transport)
                unknown.add(transport)

        return Counted

    def add(self, transport: asyncio.Transport) -> None:
        peer = transport.get_extra_info("peername")
        if not (self._reach.needs_key and peer):
            return
        self._forget(peer[:2])
        if len(self._open) >= MAX_UNKNOWN:
            closed = [key for key, (one, _) in self._open.items() if one.is_closing()]
            for key in closed or [next(iter(self._open))]:
                self._end(key)
        deadline = asyncio.get_running_loop().call_later(UNKNOWN_SECONDS, self._end, peer[:2])
        self._open[peer[:2]] = transport, deadline

    def recognise(self, scope: Scope) -> None:
        self._forget(tuple(scope.get("client") or ()))

    def _forget(self, key: object) -> asyncio.Transport | None:
        if key not in self._open:
            return None
        transport, deadline = self._open.pop(key)
        deadline.cancel()
        return transport

    def _end(self, key: object) -> None:
        if transport := self._forget(key):
            transport.abort()
