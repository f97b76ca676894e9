"""Giving out seats, and taking them back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from anyio import to_thread

from hotfoot.errors import BadInput, quoted
from hotfoot.hosting.host import Host
from hotfoot.hosting.hosted_chase import HostedChase
from hotfoot.hosting.permissions import may_claim, require
from hotfoot.hosting.refusals import Conflict, NotFound
from hotfoot.hosting.seats import Seat, new_token


@dataclass(frozen=True)
class Placed:
    """A seat, and the characters that it holds now."""

    seat: Seat
    characters: Sequence[str] = ()
    is_connected: bool = False


async def seats_at(host: Host, chase: str) -> list[Placed]:
    hosted = await host.chases.open(chase)
    return [
        Placed(seat, list(hosted.characters(seat)), host.watchers[seat.key] > 0)
        for seat in host.seats.at(chase)
    ]


def shared_seat(host: Host, chase: str, kind: Literal["screen", "invite"]) -> Placed:
    """The chase's one seat of this kind, which is made when first wanted."""
    existing = (seat for seat in host.seats.at(chase) if seat.kind == kind)
    return Placed(next(existing, None) or host.seats.add(chase, kind))


async def add_player(
    host: Host, chase: str, characters: Sequence[str], taps: bool = False
) -> Placed:
    """For the Master, who may give out any character."""
    async with host.chases.changing(chase) as hosted:
        return await _place(hosted, new_token(), characters, taps)


async def join(host: Host, invite: Seat, heroes: Sequence[str], taps: bool = False) -> Placed:
    require(invite.kind == "invite", "That is no invitation.")
    async with host.chases.changing(invite.chase) as hosted:
        _still_free(hosted, heroes)
        return await _place(hosted, new_token(), heroes, taps)


async def claim(host: Host, seat: Seat, heroes: Sequence[str], taps: bool = False) -> Placed:
    """Take free heroes in place of a character who is not in the chase."""
    async with host.chases.changing(seat.chase) as hosted:
        require(may_claim(hosted, seat), "That is for a player who has no character.")
        _still_free(hosted, heroes)
        return await _place(hosted, seat.key, heroes, taps)


async def revoke(host: Host, chase: str, token: str) -> None:
    """This works even if the chase is damaged."""
    async with host.chases.lock(chase):
        if not host.seats.remove(chase, token):
            raise NotFound("There is no such seat.")
        if hosted := host.chases.in_memory(chase):
            hosted.players = {key: ids for key, ids in hosted.players.items() if key != token}
    host.chases.announce(chase)


def _still_free(hosted: HostedChase, heroes: Sequence[str]) -> None:
    if not set(heroes) <= set(hosted.free_heroes()):
        raise Conflict("Someone else has that character. Reload to see who is free.")


async def _place(hosted: HostedChase, token: str, characters: Sequence[str], taps: bool) -> Placed:
    ids = {role.name: id for id, role in enumerate(hosted.chase.cast)}
    if unknown := set(characters) - set(ids):
        raise BadInput(f"{quoted(min(unknown))} is not in this chase.")
    if not characters:
        raise BadInput("Pick at least one character.")
    held = {name: ids[name] for name in characters}
    for id in held.values():
        if taps:
            await to_thread.run_sync(hosted.chase.switch, "tapped", id, True)
        await to_thread.run_sync(hosted.chase.switch, "automatic", id, False)
    hosted.players = {**hosted.players, token: list(held.values())}
    return Placed(Seat(token, hosted.id, "player"), list(held))
