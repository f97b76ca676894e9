"""A seat's page, and the stream that keeps it fresh."""

from collections.abc import AsyncIterator

from fastapi import APIRouter, Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import Response
from sse_starlette import EventSourceResponse, JSONServerSentEvent, ServerSentEvent

from hotfoot.hosting import watching
from hotfoot.hosting.seats import Seat
from hotfoot.hosting.views.playback import Playback
from hotfoot.web.http.access import TheHost, TheSeat, is_master
from hotfoot.web.http.rendering import own_picture, page, render
from hotfoot.web.table.drawing import odds_values, table_values
from hotfoot.web.table.stage import stage_values

router = APIRouter(prefix="/table/{key}", include_in_schema=False)


@router.get("")
async def table(seat: TheSeat, host: TheHost) -> Response:
    hosted = await host.chases.open(seat.chase)
    if seat.kind == "screen":
        return page("stage/page.html", 200, **stage_values(host, hosted, seat))
    return page("table/page.html", 200, **table_values(host, hosted, seat))


@router.get("/picture")
async def picture(seat: TheSeat, host: TheHost) -> Response:
    hosted = await host.chases.open(seat.chase)
    response = await run_in_threadpool(own_picture, hosted.chase.scenario)
    # A seat only ever moves to a rematch, which has the same picture.
    response.headers["cache-control"] = "private, max-age=86400"
    return response


async def _counted(seat: TheSeat, host: TheHost) -> AsyncIterator[None]:
    with watching.counted(host, seat):
        yield


@router.get("/stream", dependencies=[Depends(_counted)])
async def stream(seat: TheSeat, host: TheHost, request: Request) -> Response:
    def find_seat() -> Seat:
        return host.seat(seat.key, is_master=is_master(host, request))

    async def events() -> AsyncIterator[ServerSentEvent]:
        """Each is the whole table, so a screen that missed some needs only the latest."""
        playback = Playback()
        async for now in watching.updates(host, find_seat):
            if now.only_odds:
                html = render("table/odds.html", **odds_values(host, now.hosted, now.seat))
            elif now.seat.kind == "screen":
                values = stage_values(host, now.hosted, now.seat, playback)
                html = render("stage/live.html", **values)
            else:
                html = render("table/live.html", **table_values(host, now.hosted, now.seat))
            yield JSONServerSentEvent(html, event="odds" if now.only_odds else "table")
        yield ServerSentEvent("", event="gone")  # The page will say why.

    # A heartbeat that the page can see, so that it notices a connection that died in its sleep.
    return EventSourceResponse(
        events(),
        ping=10,
        ping_message_factory=lambda: ServerSentEvent("", event="beat"),
        send_timeout=30,
    )
