"""Playing from a seat. Each change is on disk before it returns the number of the next prompt."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from functools import partial
from typing import Literal

from anyio import to_thread

from hotfoot.engine.controls import Control, Pace
from hotfoot.engine.prompts import AUTO, Arguments
from hotfoot.errors import BadInput, IllegalAnswer, quoted
from hotfoot.hosting.host import Host
from hotfoot.hosting.hosted_chase import HostedChase
from hotfoot.hosting.permissions import is_asked, may_answer, own_options, require, speaks_for
from hotfoot.hosting.refusals import Conflict
from hotfoot.hosting.seats import Seat

Move = Literal["undo", "step-back", "redo"]


async def answer(host: Host, seat: Seat, number: int, key: str, fields: Arguments) -> int:
    """Answer the prompt that has this number, or take an aside."""
    require(seat.kind != "screen", "This screen only watches.")
    async with _changing(host, seat) as hosted:
        _still_open(hosted, seat, number)
        if hosted.chase.over:
            raise IllegalAnswer("The chase is over.")
        if key.strip().casefold() == AUTO:
            key = _left_to_the_program(hosted, seat)
        require(may_answer(hosted, seat, key, fields), "That is not yours to answer.")
        await to_thread.run_sync(lambda: hosted.chase.answer(key, **fields))
    return hosted.chase.history.number


async def rewind(host: Host, seat: Seat, number: int, move: Move) -> int:
    require(seat.is_master, "Only the Master can undo and redo.")
    async with _changing(host, seat) as hosted:
        _still_open(hosted, seat, number)
        undo = partial(hosted.chase.undo, single=move == "step-back")
        await to_thread.run_sync(hosted.chase.redo if move == "redo" else undo)
    return hosted.chase.history.number


async def switch(host: Host, seat: Seat, control: Control, who: str, on: bool) -> int:
    async with _changing(host, seat) as hosted:
        require(speaks_for(hosted, seat, [who]), "That is not your character.")
        # A player's switch is their character's, even if a side has the same name.
        whose = hosted.characters(seat).get(who, who)
        await to_thread.run_sync(hosted.chase.switch, control, whose, on)
    return hosted.chase.history.number


async def set_secrets(
    host: Host, seat: Seat, *, hide_figures: bool | None = None, share_odds: bool | None = None
) -> int:
    """What is not given stays as it is."""
    require(seat.is_master, "Only the Master keeps secrets.")
    given = {"hide_figures": hide_figures, "share_odds": share_odds}
    async with _changing(host, seat) as hosted:
        hosted.chase.set_controls(**{name: on for name, on in given.items() if on is not None})
        hosted.chase.moments.forget_boards()
        hosted.told.clear()
    return hosted.chase.history.number


async def direct_stage(host: Host, seat: Seat, pace: Pace | None, skip: bool) -> int:
    require(seat.is_master, "Only the Master sets the stage's pace.")
    async with _changing(host, seat) as hosted:
        hosted.chase.set_controls(pace=pace or hosted.chase.history.controls.pace)
        hosted.skips += skip
    return hosted.chase.history.number


async def nudge(host: Host, seat: Seat, characters: Collection[str]) -> int:
    require(seat.is_master, "Only the Master can nudge.")
    async with host.chases.holding(seat.chase) as hosted:
        if unseated := set(characters) - hosted.seated():
            raise BadInput(f"{quoted(min(unseated))} has no player.")
        hosted.nudges.update(set(characters))
    host.chases.announce(seat.chase)
    return hosted.chase.history.number


@asynccontextmanager
async def _changing(host: Host, seat: Seat) -> AsyncIterator[HostedChase]:
    async with host.chases.changing(seat.chase) as hosted:
        hosted.write_limit.check(seat, hosted.chase.round, hosted.size)
        yield hosted
        hosted.write_limit.spend(seat)


def _left_to_the_program(hosted: HostedChase, seat: Seat) -> str:
    """Tactics might pick another's option, so a seat that has only some gets its usual one."""
    prompt, own = hosted.chase.prompt, own_options(hosted, seat)
    return own[0].key if prompt and 0 < len(own) < len(prompt.options) else AUTO


def _still_open(hosted: HostedChase, seat: Seat, number: int) -> None:
    if number != hosted.chase.history.number:
        again = " It is your move now." if is_asked(hosted, seat) and not seat.is_master else ""
        raise Conflict(f"The chase had already moved on, so that was not applied.{again}")
