"""The Master's switches for the network and the tunnel."""

import asyncio
from dataclasses import dataclass

from fastapi import APIRouter, Request
from fastapi.responses import Response
from pydantic import BaseModel

from hotfoot.hosting.host import Host
from hotfoot.hosting.refusals import Conflict
from hotfoot.web.http.access import MASTER_ONLY, TheHost, reach_of, sign_in
from hotfoot.web.http.reach import Reach
from hotfoot.web.reaching.network import Network
from hotfoot.web.reaching.tunnel import Tunnel

router = APIRouter(prefix="/api/reach", tags=["seats"], dependencies=MASTER_ONLY)


class Switches:
    def __init__(self, host: Host, reach: Reach) -> None:
        self.network, self.tunnel = Network(reach), Tunnel(reach, host.chases.announce_all)
        self.one_at_a_time = asyncio.Lock()

    async def close(self) -> None:
        await self.tunnel.close()
        await self.network.close()


class Wanted(BaseModel):
    on: bool


@dataclass(frozen=True)
class Reached:
    network: list[str]
    """The addresses at which this network can reach it, if it can."""
    online: str
    """The address that the internet can reach, if there is one."""


def switches_of(request: Request) -> Switches:
    switches: Switches = request.app.state.switches
    return switches


def _reached(reach: Reach) -> Reached:
    return Reached(reach.addresses if reach.on_network else [], reach.public_url)


def _not_from_there(is_there: bool) -> None:
    if is_there:
        raise Conflict("That would shut you out. Switch it off on the computer that runs Hotfoot.")


@router.post("/network")
async def network(given: Wanted, host: TheHost, request: Request, response: Response) -> Reached:
    """Let phones on this network in, or shut them out. The browser that asks stays signed in."""
    reach, switches = reach_of(request), switches_of(request)
    async with switches.one_at_a_time:
        if given.on:
            await switches.network.open()
        else:
            _not_from_there(reach.is_by_network(request))
            reach.on_network = False
            host.chases.announce_all()  # So that the phones' streams end by themselves.
            await switches.network.close()
    sign_in(host, request, response)
    return _reached(reach)


@router.post("/tunnel")
async def tunnel(given: Wanted, host: TheHost, request: Request, response: Response) -> Reached:
    """Open or close a tunnel. All its traffic passes through Cloudflare."""
    reach, switches = reach_of(request), switches_of(request)
    if reach.proxy_url:
        raise Conflict(f"Hotfoot is online already, at {reach.proxy_url}.")
    async with switches.one_at_a_time:
        if given.on:
            await switches.tunnel.open()
        else:
            _not_from_there(f"https://{request.url.netloc}" == reach.tunnel_url)
            await switches.tunnel.close()
    sign_in(host, request, response)
    return _reached(reach)
