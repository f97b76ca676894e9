"""A file sent as the whole body of a request."""

from pathlib import Path

import anyio
from fastapi import Request
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import Receive, Scope, Send

RAW_BODY = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}
"""How such a route describes its body in the schema."""


async def read_upload(request: Request, limit: int) -> bytes:
    """The limit replaces the server's usual one. Call this only once the sender is known."""
    await _allow(request, limit)
    return await request.body()


async def save_upload(request: Request, limit: int, path: Path) -> None:
    """As read_upload, for a file that may not fit in memory."""
    await _allow(request, limit)
    async with await anyio.open_file(path, "wb") as file:
        async for chunk in request.stream():
            await file.write(chunk)


async def _allow(request: Request, limit: int) -> None:
    """Within the server's own middleware, this one only changes the limit for the request."""

    async def nothing(scope: Scope, receive: Receive, send: Send) -> None:
        pass

    async def unused(message: object) -> None:
        raise AssertionError("reading a body sends nothing")

    await RequestBodyLimitMiddleware(nothing, limit)(request.scope, request.receive, unused)
