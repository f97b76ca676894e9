"""What keeps a screen fresh: a WebSocket, or an event stream where that cannot get through."""

import json
from collections.abc import AsyncIterator
from contextlib import suppress

import anyio
from fastapi import APIRouter, Depends, Request, WebSocket, WebSocketDisconnect
from fastapi.responses import Response
from sse_starlette import EventSourceResponse, JSONServerSentEvent, ServerSentEvent
from starlette.requests import HTTPConnection

from hotfoot.errors import HotfootError
from hotfoot.hosting import watching
from hotfoot.hosting.host import Host
from hotfoot.hosting.refusals import Forbidden
from hotfoot.hosting.seats import Seat
from hotfoot.hosting.views.playback import Playback
from hotfoot.web.http.access import TheHost, TheSeat, is_master, reach_of
from hotfoot.web.http.rendering import render
from hotfoot.web.table.drawing import odds_values, table_values
from hotfoot.web.table.stage import stage_values

router = APIRouter(prefix="/table/{key}", include_in_schema=False)

_HEARTBEAT = 10
"""Seconds. The page can see it, and so notices a connection that died in its sleep."""
_SEND_SECONDS = 30


async def _events(
    host: Host, seat: Seat, visitor: HTTPConnection
) -> AsyncIterator[tuple[str, str]]:
    """Each kind with its HTML. A table is whole, so a screen needs only the latest."""
    reach, playback = reach_of(visitor), Playback()

    def find_seat() -> Seat:
        if not reach.admits(visitor):
            raise Forbidden("The network was switched off.")
        return host.seat(seat.key, is_master=is_master(host, visitor))

    async for now in watching.updates(host, find_seat):
        if now.only_odds:
            yield "odds", render("table/odds.html", **odds_values(host, now.hosted, now.seat))
        elif now.seat.kind == "screen":
            values = stage_values(host, now.hosted, now.seat, playback)
            yield "table", render("stage/live.html", **values)
        else:
            yield "table", render("table/live.html", **table_values(host, now.hosted, now.seat))
    if reach.admits(visitor):
        yield "gone", ""  # The page will say why.


async def _counted(seat: TheSeat, host: TheHost) -> AsyncIterator[None]:
    with watching.counted(host, seat):
        yield


@router.get("/stream", dependencies=[Depends(_counted)])
async def stream(seat: TheSeat, host: TheHost, request: Request) -> Response:
    return EventSourceResponse(
        (
            JSONServerSentEvent(html, event=kind)
            async for kind, html in _events(host, seat, request)
        ),
        ping=_HEARTBEAT,
        ping_message_factory=lambda: ServerSentEvent("", event="beat"),
        send_timeout=_SEND_SECONDS,
    )


@router.websocket("/socket")
async def socket(key: str, host: TheHost, visitor: WebSocket) -> None:
    """Each message is a JSON list of a kind and its HTML. Nothing is read from it."""
    with suppress(HotfootError):
        seat = host.seat(key, is_master=is_master(host, visitor))
        with watching.counted(host, seat):
            await visitor.accept()
            await _feed(visitor, _events(host, seat, visitor))
            return
    await visitor.close()


async def _feed(visitor: WebSocket, events: AsyncIterator[tuple[str, str]]) -> None:
    async def send(messages: AsyncIterator[tuple[str, str]]) -> None:
        with suppress(WebSocketDisconnect, TimeoutError):
            async for message in messages:
                with anyio.fail_after(_SEND_SECONDS):
                    await visitor.send_text(json.dumps(message, ensure_ascii=False))
        tasks.cancel_scope.cancel()

    async with anyio.create_task_group() as tasks:
        tasks.start_soon(send, events)
        tasks.start_soon(send, _heartbeats())
        await visitor.receive()
        tasks.cancel_scope.cancel()


async def _heartbeats() -> AsyncIterator[tuple[str, str]]:
    while True:
        await anyio.sleep(_HEARTBEAT)
        yield "beat", ""
