"""A chase looked back on, as a page or a file."""

from dataclasses import replace

from fastapi import APIRouter
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import Response

from hotfoot.hosting import watching
from hotfoot.hosting.odds.asking import sees_swings, swings
from hotfoot.hosting.views.recap import Recap
from hotfoot.odds.swings import Swings
from hotfoot.web.http.access import TheHost, TheSeat
from hotfoot.web.http.one_file import inline_styles
from hotfoot.web.http.rendering import download, page, render
from hotfoot.web.table.markdown import as_markdown
from hotfoot.web.table.recap_pictures import drawing_id, pictures_of

router = APIRouter(prefix="/table/{key}", include_in_schema=False)

_SHEETS = ("story", "recap")


@router.get("/recap")
async def recap_page(seat: TheSeat, host: TheHost) -> Response:
    recap = await watching.recap(host, seat)
    awaited = sees_swings(await host.chases.open(seat.chase), seat)
    about = {"key": seat.key, "is_master": seat.is_master, "awaited": awaited, "sheets": _SHEETS}
    return await run_in_threadpool(lambda: page("recap.html", 200, **_values(recap), **about))


@router.get("/recap.html")
async def recap_to_share(seat: TheSeat, host: TheHost) -> Response:
    """Whoever downloads it, it has only the figures that a TV would show."""
    recap = await watching.recap(host, replace(seat, key="", kind="screen"))
    html = await run_in_threadpool(_as_one_file, recap, await swings(host, seat))
    return download(html, recap.title, ".html", "text/html")


@router.get("/recap.md")
async def recap_file(seat: TheSeat, host: TheHost) -> Response:
    recap = await watching.recap(host, seat)
    text = await run_in_threadpool(as_markdown, recap, await swings(host, seat))
    return download(text, recap.title, ".md", "text/markdown")


@router.get("/swings")
async def swings_chart(seat: TheSeat, host: TheHost) -> Response:
    return page("swings.html", swings=await swings(host, seat), drawing_id=drawing_id)


def _values(recap: Recap) -> dict[str, object]:
    return {"recap": recap, "pictures": pictures_of(recap), "drawing_id": drawing_id}


def _as_one_file(recap: Recap, swings: Swings | None) -> str:
    sheet = render("recap/sheet.html", **_values(recap), swings=swings, awaited=False)
    styles = inline_styles(["base", *_SHEETS], sheet)
    return render("recap/file.html", recap=recap, sheet=sheet, styles=styles)
