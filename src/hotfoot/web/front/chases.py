"""Starting chases, and keeping the past ones."""

from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import Response
from pydantic import BaseModel, Field

from hotfoot import chases, scenarios
from hotfoot.engine import record
from hotfoot.engine.rulebook import TABLE_TACTICS
from hotfoot.engine.scenario import Scenario
from hotfoot.errors import BadInput
from hotfoot.hosting import rematches
from hotfoot.hosting.host import Host
from hotfoot.hosting.hosted_chase import HostedChase
from hotfoot.hosting.storage.chases import Listing
from hotfoot.web.http.access import MASTER_ONLY, ChaseId, TheHost
from hotfoot.web.http.rendering import download
from hotfoot.web.http.uploads import RAW_BODY, read_upload

router = APIRouter(prefix="/api/chases", tags=["chases"], dependencies=MASTER_ONLY)


class NewChase(BaseModel):
    example: str | None = Field(None, description="A built-in example's name, or else:")
    scenario: dict[str, Any] | None = Field(None, description="The keys of a scenario file.")
    seed: int | None = Field(None, ge=-(2**63), lt=2**63)
    automatic: list[str] = []
    typed: list[str] = []


@dataclass(frozen=True)
class Started:
    id: str
    url: str


def started(hosted: HostedChase) -> Started:
    return Started(hosted.id, f"/table/{hosted.id}")


@router.get("")
async def list_chases(host: TheHost) -> list[Listing]:
    return host.saved_chases.listings()


@router.post("")
async def start_chase(given: NewChase, host: TheHost) -> Started:
    if given.scenario is not None:
        scenario = scenarios.build_scenario(given.scenario, "The set-up")
    elif given.example is not None:
        scenario = scenarios.load_scenario(scenarios.example(given.example))
    else:
        raise BadInput("Give an example's name or a scenario.")
    return await start_at_the_table(host, scenario, given.automatic, given.typed, given.seed)


async def start_at_the_table(
    host: Host, scenario: Scenario, automatic: list[str], typed: list[str], seed: int | None = None
) -> Started:
    chase = await run_in_threadpool(
        chases.start,
        scenario,
        seed=seed,
        automatic=automatic,
        typed=typed,
        tactics=TABLE_TACTICS,
        rollouts=True,
    )
    return started(await host.chases.add(chase))


@router.post("/import", openapi_extra=RAW_BODY)
async def import_chase(request: Request, host: TheHost) -> Started:
    """Take in a save, as `hotfoot play` or an export wrote it."""
    data = await read_upload(request, record.MAX_BYTES)
    chase = await run_in_threadpool(chases.parse_chase, data, "That file")
    return started(await host.chases.add(chase))


@router.get("/{id}/export")
async def export_chase(chase: ChaseId, host: TheHost) -> Response:
    title = host.saved_chases.title_of(chase)
    return download(await host.chases.export(chase), title, ".json", "application/json")


@router.post("/{id}/rematch")
async def rematch(chase: ChaseId, host: TheHost) -> Started:
    """The same scenario afresh. The players' seats and the screens move over to it."""
    return started(await rematches.rematch(host, chase))


@router.delete("/{id}", status_code=204)
async def delete_chase(chase: ChaseId, host: TheHost) -> None:
    await host.chases.delete(chase)
