"""Chases that are put by for another day."""

from dataclasses import dataclass

from fastapi import APIRouter
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import Response
from pydantic import BaseModel, Field

from hotfoot import chases
from hotfoot.engine.scenario import MAX_CHARACTERS
from hotfoot.hosting.host import Host
from hotfoot.hosting.storage.prepared import Prepared
from hotfoot.scenario_file import as_toml
from hotfoot.scenarios import Json
from hotfoot.web.front.chases import Started, start_at_the_table
from hotfoot.web.http.access import MASTER_ONLY, TheHost
from hotfoot.web.http.rendering import download, own_picture
from hotfoot.web.setup.page import SetUp

router = APIRouter(prefix="/api/prepared", tags=["prepared chases"], dependencies=MASTER_ONLY)


class Preparing(SetUp):
    automatic: list[str] = Field([], max_length=MAX_CHARACTERS)

    def prepare(self) -> Prepared:
        scenario = chases.with_course_dealt(self.build())
        chases.start(scenario, automatic=self.automatic)  # A fault should show today.
        return Prepared(scenario.to_keys(), self.automatic)


class Starting(BaseModel):
    typed: list[str] = []


@dataclass(frozen=True)
class Kept:
    id: str
    title: str
    scenario: Json
    automatic: list[str]


def _kept(host: Host, id: str) -> Kept:
    one = host.prepared.get(id)
    return Kept(id, one.title, one.keys, one.automatic)


@router.get("")
async def list_prepared(host: TheHost) -> list[Kept]:
    return [_kept(host, id) for id in host.prepared.all()]


@router.post("")
async def prepare_chase(given: Preparing, host: TheHost) -> Kept:
    """A course that comes from the place is dealt now, so that the crib can show it."""
    return _kept(host, host.prepared.put(await run_in_threadpool(given.prepare)))


@router.put("/{id}")
async def replace_prepared(id: str, given: Preparing, host: TheHost) -> Kept:
    host.prepared.get(id)
    return _kept(host, host.prepared.put(await run_in_threadpool(given.prepare), id))


@router.post("/{id}/copy")
async def copy_prepared(id: str, host: TheHost) -> Kept:
    return _kept(host, host.prepared.copy(id))


@router.post("/{id}/start")
async def start_prepared(id: str, given: Starting, host: TheHost) -> Started:
    """It stays among the prepared chases."""
    one = host.prepared.get(id)
    return await start_at_the_table(host, one.scenario(), one.automatic, given.typed)


@router.get("/{id}/export")
async def export_prepared(id: str, host: TheHost) -> Response:
    """A scenario file, with its pictures and private notes."""
    one = host.prepared.get(id)
    return download(as_toml(one.scenario()), one.title, ".toml", "application/toml")


@router.get("/{id}/picture")
async def prepared_picture(id: str, host: TheHost) -> Response:
    return await run_in_threadpool(own_picture, host.prepared.get(id).scenario())


@router.delete("/{id}", status_code=204)
async def delete_prepared(id: str, host: TheHost) -> None:
    host.prepared.remove(id)
