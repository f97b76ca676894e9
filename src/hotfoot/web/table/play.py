"""Playing from a seat."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from hotfoot.engine.controls import Control, Pace
from hotfoot.engine.prompts import Arguments
from hotfoot.hosting import playing
from hotfoot.hosting.views.view import View, view_of
from hotfoot.web.http.access import TheHost, TheSeat

router = APIRouter(prefix="/api/table/{key}", tags=["play"])


class Numbered(BaseModel):
    number: int = Field(description="Of the prompt that this is for, as the view gave it.")


class Answer(Numbered):
    key: str = Field(description='An option, an aside, a typed card or roll, or "auto".')
    fields: Arguments = {}


class Rewind(Numbered):
    move: playing.Move


class Switch(BaseModel):
    control: Control
    who: str = Field(description="A side, or a character.")
    on: bool


class Secrets(BaseModel):
    hide_figures: bool | None = None
    share_odds: bool | None = None


class Direction(BaseModel):
    pace: Pace | None = None
    skip: bool = Field(False, description="The stage drops what it has yet to play.")


class Nudge(BaseModel):
    characters: list[str] = Field(min_length=1, max_length=100)


@router.get("")
async def look(seat: TheSeat, host: TheHost) -> View:
    """The chase as this seat sees it. `key` is a seat's token, or for the Master a chase's id."""
    return view_of(await host.chases.open(seat.chase), seat)


@router.post("/answer")
async def answer(given: Answer, seat: TheSeat, host: TheHost) -> Numbered:
    """Answer the open prompt, or take an aside. It is on disk before this returns."""
    return Numbered(number=await playing.answer(host, seat, given.number, given.key, given.fields))


@router.post("/rewind")
async def rewind(given: Rewind, seat: TheSeat, host: TheHost) -> Numbered:
    return Numbered(number=await playing.rewind(host, seat, given.number, given.move))


@router.post("/switch")
async def set_switch(given: Switch, seat: TheSeat, host: TheHost) -> Numbered:
    """Let the program play, tap to roll, type real dice and cards, or stop at every step."""
    return Numbered(number=await playing.switch(host, seat, given.control, given.who, given.on))


@router.post("/stage")
async def direct_stage(given: Direction, seat: TheSeat, host: TheHost) -> Numbered:
    """Set the pace at which the stage plays the story, or skip to the present."""
    return Numbered(number=await playing.direct_stage(host, seat, given.pace, given.skip))


@router.post("/nudge")
async def nudge(given: Nudge, seat: TheSeat, host: TheHost) -> Numbered:
    """Make these characters' phones flash, buzz and chime."""
    return Numbered(number=await playing.nudge(host, seat, given.characters))


@router.post("/secrets")
async def set_secrets(given: Secrets, seat: TheSeat, host: TheHost) -> Numbered:
    """Choose what players and screens are shown."""
    return Numbered(number=await playing.set_secrets(host, seat, **given.model_dump()))
