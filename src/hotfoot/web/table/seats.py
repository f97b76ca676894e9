"""Inviting, joining and revoking."""

from dataclasses import dataclass
from typing import Literal

import segno
from fastapi import APIRouter, Request
from fastapi.responses import RedirectResponse, Response
from pydantic import BaseModel, Field

from hotfoot.art.looks import looks_in
from hotfoot.hosting import seating
from hotfoot.hosting.seats import SeatKind
from hotfoot.web.http.access import (
    MASTER_ONLY,
    ChaseId,
    Invite,
    TheHost,
    TheSeat,
    reach_of,
    remember,
    sign_in,
)
from hotfoot.web.http.rendering import page
from hotfoot.web.reaching.switches import switches_of

router = APIRouter(tags=["seats"])


class _Seating(BaseModel):
    tapped: bool = Field(False, description="The characters' checks wait for their player.")


class NewSeat(_Seating):
    kind: Literal["player", "screen", "invite"]
    characters: list[str] = Field([], max_length=100)


class Claim(_Seating):
    characters: list[str] = Field(min_length=1, max_length=100)


@dataclass(frozen=True)
class Link:
    token: str
    kind: SeatKind
    characters: list[str]
    url: str
    connected: bool = False
    """Whether any screen has it open."""

    @property
    def qr_code(self) -> str:
        return str(segno.make_qr(self.url, error="m").svg_data_uri(light="#fff", omitsize=True))


def _link(request: Request, placed: seating.Placed, address: str = "") -> Link:
    seat = placed.seat
    path = f"/{'join' if seat.kind == 'invite' else 'table'}/{seat.key}"
    url, is_open = reach_of(request).link(request, path, address), placed.is_connected
    return Link(seat.key, seat.kind, list(placed.characters), url, is_open)


def _own_link(placed: seating.Placed) -> Link:
    """For the player who asked, who can already reach this server."""
    seat = placed.seat
    return Link(seat.key, seat.kind, list(placed.characters), f"/table/{seat.key}")


@router.get("/api/chases/{id}/seats", dependencies=MASTER_ONLY)
async def list_seats(chase: ChaseId, host: TheHost, request: Request) -> list[Link]:
    return [_link(request, placed) for placed in await seating.seats_at(host, chase)]


@router.post("/api/chases/{id}/seats", dependencies=MASTER_ONLY)
async def add_seat(given: NewSeat, chase: ChaseId, host: TheHost, request: Request) -> Link:
    """A player's link, or the chase's one invite or screen link."""
    if given.kind == "player":
        return _link(request, await seating.add_player(host, chase, given.characters, given.tapped))
    return _link(request, seating.shared_seat(host, chase, given.kind))


@router.delete("/api/chases/{id}/seats/{token}", dependencies=MASTER_ONLY, status_code=204)
async def revoke_seat(token: str, chase: ChaseId, host: TheHost) -> None:
    await seating.revoke(host, chase, token)


@router.get("/chases/{id}/seats", dependencies=MASTER_ONLY, include_in_schema=False)
async def seats_panel(
    chase: ChaseId, host: TheHost, request: Request, address: str = ""
) -> Response:
    links = [_link(request, placed, address) for placed in await seating.seats_at(host, chase)]
    hosted = await host.chases.open(chase)
    response = page(
        "table/seats.html",
        id=chase,
        links=links,
        cast=hosted.chase.cast,
        free=hosted.free_characters(),
        reach=reach_of(request),
        tunnel=switches_of(request).tunnel,
        address=address,
    )
    # Its switches make the key needed at once, and their own reply may be slow or lost.
    sign_in(host, request, response)
    return response


@router.post("/chases/{id}/stage", dependencies=MASTER_ONLY, include_in_schema=False)
async def open_stage(chase: ChaseId, host: TheHost) -> Response:
    return RedirectResponse(f"/table/{seating.shared_seat(host, chase, 'screen').seat.key}", 303)


@router.get("/join/{token}", include_in_schema=False)
async def join_page(invite: Invite, host: TheHost, request: Request) -> Response:
    held = host.seats.find(request.cookies.get("hotfoot-seat", ""))
    if held and held.chase == invite.chase:
        return RedirectResponse(f"/table/{held.key}", 303)
    hosted = await host.chases.open(invite.chase)
    heroes = hosted.free_heroes()
    looks = {name: look for name, look in looks_in(hosted.chase).items() if name in heroes}
    return page("join.html", title=hosted.chase.title, token=invite.key, looks=looks)


@router.post("/api/join/{token}")
async def join(
    given: Claim, invite: Invite, host: TheHost, request: Request, response: Response
) -> Link:
    """Claim heroes who have no player yet."""
    own = _own_link(await seating.join(host, invite, given.characters, given.tapped))
    # Scanning the same code again then leads back to this seat.
    remember(request, response, "hotfoot-seat", own.token, f"/join/{invite.key}")
    return own


@router.post("/api/table/{key}/claim")
async def claim(given: Claim, seat: TheSeat, host: TheHost) -> Link:
    """For a player whose character is not in the chase: take free heroes in their place."""
    return _own_link(await seating.claim(host, seat, given.characters, given.tapped))
