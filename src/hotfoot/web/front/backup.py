"""Backing up and restoring from the front page."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse, Response
from starlette.requests import ClientDisconnect

from hotfoot.errors import BadInput
from hotfoot.hosting.backups import archive, making, restoring
from hotfoot.web.http.access import MASTER_ONLY, TheHost
from hotfoot.web.http.uploads import RAW_BODY, save_upload

router = APIRouter(prefix="/api", tags=["backups"], dependencies=MASTER_ONLY)


@dataclass(frozen=True)
class Restored:
    restored: str
    """What the backup held, in words."""
    kept: str | None
    """The path of a backup of what was there before, if anything was."""
    kept_url: str | None


def _scratch() -> Iterator[Path]:
    with making.scratch_folder() as folder:
        yield folder


Scratch = Annotated[Path, Depends(_scratch)]


@router.get("/backup")
async def back_up(host: TheHost, scratch: Scratch, kept: str = "") -> Response:
    """Everything, in one file. With `kept`, the copy of that name which a restore made."""
    if kept:
        path, name = restoring.kept_copy(host.database.path.parent, kept), kept
    else:
        made = await run_in_threadpool(making.make, host.database.path, scratch)
        path, name = made.path, making.dated("backup") + archive.SUFFIX
    return FileResponse(path, filename=name, media_type="application/octet-stream")


@router.post("/restore", openapi_extra=RAW_BODY)
async def restore(request: Request, host: TheHost, scratch: Scratch) -> Restored:
    """Put a backup, or a hotfoot.sqlite3, in place of everything but the Master's key."""
    file = scratch / "upload"
    try:
        with making.in_scratch():
            await save_upload(request, archive.MAX_BYTES, file)
    except ClientDisconnect:
        raise BadInput("That file did not all arrive.") from None
    done = await restoring.restore_live(host, file, "That file")
    if done.kept is None:
        return Restored(str(done.contents), None, None)
    url = f"/api/backup?{urlencode({'kept': done.kept.name})}"
    return Restored(str(done.contents), str(done.kept), url)
