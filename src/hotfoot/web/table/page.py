"""A seat's page."""

from fastapi import APIRouter
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import Response

from hotfoot.web.http.access import TheHost, TheSeat
from hotfoot.web.http.rendering import own_picture, page
from hotfoot.web.table.drawing import table_values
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
