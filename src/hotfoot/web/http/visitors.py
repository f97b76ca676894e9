"""What anyone but the Master may cost the server, once others can reach it."""

import asyncio
import re
import time
from typing import Final

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hotfoot.hosting.host import Host
from hotfoot.web.http.access import offered_keys
from hotfoot.web.http.connections import UnknownConnections
from hotfoot.web.http.reach import Reach
from hotfoot.web.http.refusals import turn_away

MAX_SEATS_BODY: Final = 64_000
BODY_SECONDS: Final = 10
MAX_WRONG_KEYS: Final = 100
"""Different ones, in a minute."""

_TOKEN = re.compile(r"/(?:api/)?(?:table|join)/([^/]+)")
_FOR_ANYONE = ("/static/", "/fonts/", "/art/")


class Visitors:
    """A right key or link always gets through, so nothing that a stranger does locks anyone out."""

    def __init__(self, app: ASGIApp, host: Host, reach: Reach, unknown: UnknownConnections) -> None:
        self._app, self._host, self._reach, self._unknown = app, host, reach, unknown
        self._wrong: set[int] = set()
        self._minute = 0.0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_open = scope["type"] != "lifespan" and self._reach.needs_key
        await (self._way_for(HTTPConnection(scope)) if is_open else self._app)(scope, receive, send)

    def _way_for(self, request: HTTPConnection) -> ASGIApp:
        keys = [*offered_keys(request), request.query_params.get("key", "")]
        path, is_socket = request.scope["path"], request.scope["type"] == "websocket"
        token = found[1] if (found := _TOKEN.match(path)) else ""
        is_masters = any(map(self._host.is_master_key, keys))
        if is_masters or (token and self._host.seats.find(token)):
            self._unknown.recognise(request.scope)
            return self._app if is_masters or is_socket else self._with_a_small_body
        if not path.startswith(_FOR_ANYONE) and self._is_guessing(token, *keys):
            return turn_away(429, "Too many wrong links have been tried. Check yours.")
        return self._app if is_socket else self._with_no_body

    async def _with_no_body(self, scope: Scope, receive: Receive, send: Send) -> None:
        """A stranger's is never read. The route then refuses them as it would anyway."""
        await self._app(scope, _replaying(b"", receive), send)

    async def _with_a_small_body(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            body = await asyncio.wait_for(_read(receive), BODY_SECONDS)
        except TimeoutError:
            await turn_away(408, "That took too long to arrive.")(scope, receive, send)
            return
        app = self._app if len(body) <= MAX_SEATS_BODY else turn_away(413, "That is too large.")
        await app(scope, _replaying(body, receive), send)

    def _is_guessing(self, *tried: str) -> bool:
        if (minute := time.monotonic() // 60) != self._minute:
            self._minute, self._wrong = minute, set()
        if len(self._wrong) < MAX_WRONG_KEYS and any(tried):
            self._wrong.add(hash(tried))
        return len(self._wrong) >= MAX_WRONG_KEYS


async def _read(receive: Receive) -> bytes:
    """No more than it takes to tell that it is too large."""
    body, more = b"", True
    while more and len(body) <= MAX_SEATS_BODY:
        message = await receive()
        body, more = body + message.get("body", b""), message.get("more_body", False)
    return body


def _replaying(body: bytes, receive: Receive) -> Receive:
    waiting: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return waiting.pop() if waiting else await receive()

    return replay
