"""Who a request is from: the Master, or the holder of a seat."""

from typing import Annotated
from urllib.parse import unquote

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from hotfoot.hosting.host import Host
from hotfoot.hosting.refusals import Forbidden, NotFound
from hotfoot.hosting.seats import Seat
from hotfoot.web.http.reach import IS_LOCAL, Reach

YEAR = 365 * 24 * 60 * 60
PLAYS_COOKIE = "hotfoot-plays"


def reach_of(request: HTTPConnection) -> Reach:
    reach: Reach = request.app.state.reach
    return reach


def remembered_game(request: Request) -> str:
    """The Master's answer to "What do you play?", which may be a rulebook's name."""
    return unquote(request.cookies.get(PLAYS_COOKIE, ""))


def remember(request: Request, response: Response, name: str, value: str, path: str = "/") -> None:
    """Every cookie is set here."""
    response.set_cookie(name, value, YEAR, path=path, httponly=True, secure=request.url.is_secure)


def _master_cookie(request: HTTPConnection) -> str:
    """Browsers share cookies between ports, and two servers must not overwrite each other's."""
    return f"hotfoot-master-{request.url.port}"


def sign_in(host: Host, request: Request, response: Response) -> None:
    remember(request, response, _master_cookie(request), host.master_key)


def offered_keys(request: HTTPConnection) -> list[str]:
    bearer = request.headers.get("authorization", "").removeprefix("Bearer ")
    return [bearer, request.cookies.get(_master_cookie(request), "")]


def is_master(host: Host, request: HTTPConnection) -> bool:
    """Whether it was local is settled as it arrives, since a switch may move while it waits."""
    return bool(request.scope.get(IS_LOCAL)) or any(map(host.is_master_key, offered_keys(request)))


async def _host(request: HTTPConnection) -> Host:
    host: Host = request.app.state.host
    return host


TheHost = Annotated[Host, Depends(_host)]


async def master_only(host: TheHost, request: Request) -> None:
    if not is_master(host, request):
        raise Forbidden(
            "This is for the Master, whose link is shown where Hotfoot was started."
            " Players join by the Master's invitation."
        )


MASTER_ONLY = [Depends(master_only)]
"""The dependencies of a router that only the Master may use."""


async def _seat(key: str, host: TheHost, request: Request) -> Seat:
    return host.seat(key, is_master=is_master(host, request))


async def _invite(token: str, host: TheHost) -> Seat:
    return host.invitation(token)


async def _chase_id(id: str, host: TheHost) -> str:
    if not host.saved_chases.exists(id):
        raise NotFound("There is no such chase.")
    return id


TheSeat = Annotated[Seat, Depends(_seat)]
Invite = Annotated[Seat, Depends(_invite)]
ChaseId = Annotated[str, Depends(_chase_id)]
