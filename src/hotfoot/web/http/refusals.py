"""Every refusal is a status and one sentence: as JSON for the API, and as a page for people."""

from dataclasses import dataclass
from typing import Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from hotfoot.errors import BadInput, KeyPath, quoted
from hotfoot.hosting.refusals import Conflict, Forbidden, NotFound, OverLimit, StorageError
from hotfoot.web.http.rendering import page

_STATUSES = {Forbidden: 403, NotFound: 404, Conflict: 409, OverLimit: 429, StorageError: 507}
_MEANINGS = {
    400: "The body is not JSON, or the Host header is not this server's.",
    403: "This key or seat may not do that.",
    404: "There is no such chase, seat, deck or rulebook.",
    408: "The body took too long to arrive.",
    409: "The chase has moved on, someone was first, or the name is taken. Nothing was changed.",
    413: "The body is too large. This refusal may be plain text.",
    422: "The input cannot be used, or the rules do not allow it. Nothing was changed.",
    429: "This seat has had its share, or too many wrong keys have been tried.",
    507: "The data folder is full, read-only or damaged. Nothing was changed.",
}


@dataclass(frozen=True)
class Refusal:
    detail: str
    path: KeyPath = ()
    """The key at fault within a scenario, a character or a deck."""


IN_SCHEMA: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal, "description": text} for status, text in _MEANINGS.items()
}


def turn_away(status: int, message: str) -> ASGIApp:
    """A refusal from before any route is reached, which costs next to nothing."""
    reply = JSONResponse({"detail": message}, status, {"connection": "close"})

    async def refuse(scope: Scope, receive: Receive, send: Send) -> None:
        await (reply if scope["type"] == "http" else WebSocketClose())(scope, receive, send)

    return refuse


async def explain(request: Request, error: Exception) -> Response:
    headers = None
    if isinstance(error, HTTPException):
        status, message, headers = error.status_code, error.detail, error.headers
    elif isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"]))
        status, message = 422, f"{quoted(place)}: {fault['msg'].removeprefix('Value error, ')}"
    else:
        status = next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 422)
        message = str(error)
    message = message.encode(errors="replace").decode()
    if request.url.path.startswith("/api/"):
        path = error.path if isinstance(error, BadInput) else ()
        return JSONResponse({"detail": message} | ({"path": path} if path else {}), status, headers)
    return page("refusal.html", status, message=message)
