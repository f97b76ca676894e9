"""The web application, put together."""

import mimetypes
from codecs import BOM_UTF8
from pathlib import Path

from fastapi import Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from pydantic_core import from_json
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import HTTPConnection

from hotfoot import __version__
from hotfoot.errors import BadInput, HotfootError
from hotfoot.files.disk import MEGABYTE
from hotfoot.fonts import FONT_FOLDERS
from hotfoot.hosting.host import Host
from hotfoot.web import art, decks, front, party, reaching, setup, table
from hotfoot.web.http import refusals
from hotfoot.web.http.connections import UnknownConnections
from hotfoot.web.http.guard import Guard
from hotfoot.web.http.reach import Reach
from hotfoot.web.http.visitors import Visitors
from hotfoot.web.reaching.switches import Switches

MAX_BODY_BYTES = 3 * MEGABYTE
# Windows takes these from its registry, where a script is often text/plain, which browsers refuse.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(host: Host, reach: Reach | None = None) -> FastAPI:
    reach = reach or Reach()
    # The stock documentation pages load from a CDN, so only the schema is served.
    app = FastAPI(
        title="Hotfoot",
        version=__version__,
        docs_url=None,
        redoc_url=None,
        dependencies=[Depends(_strict_json)],
        responses=refusals.IN_SCHEMA,
    )
    app.state.host, app.state.reach = host, reach
    app.state.switches, app.state.unknown = Switches(host, reach), UnknownConnections(reach)
    parts = (table, decks, party, setup, front, reaching)
    for router in (*(one for part in parts for one in part.ROUTERS), art.router):
        app.include_router(router)
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    for family, folder in FONT_FOLDERS.items():
        app.mount(f"/fonts/{family}", StaticFiles(directory=folder))
    for fault in (HTTPException, HotfootError, RequestValidationError):
        app.add_exception_handler(fault, refusals.explain)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY_BYTES)
    app.add_middleware(Visitors, host=host, reach=reach, unknown=app.state.unknown)
    app.add_middleware(Guard, reach=reach)
    return app


async def _strict_json(request: HTTPConnection) -> None:
    """Python's own parser lets in NaN, half characters and nesting too deep to pass on."""
    if not isinstance(request, Request):
        return
    if request.scope["route"].body_field and (body := await request.body()):
        try:
            from_json(body.removeprefix(BOM_UTF8), allow_inf_nan=False)
        except ValueError as error:
            raise BadInput(f"The body is not valid JSON: {error}.") from None
