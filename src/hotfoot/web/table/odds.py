"""The odds from where a chase stands."""

from fastapi import APIRouter
from pydantic import BaseModel

from hotfoot.hosting.odds.asking import OddsSoFar, odds_so_far
from hotfoot.hosting.odds.rulings import RulingOdds, ruling_odds
from hotfoot.web.http.access import TheHost, TheSeat

router = APIRouter(prefix="/api/table/{key}", tags=["odds"])


class Whose(BaseModel):
    runner: str


@router.get("/odds")
async def odds_now(seat: TheSeat, host: TheHost) -> OddsSoFar:
    """The best figure so far. Ask again for a sharper one."""
    return await odds_so_far(host, seat)


@router.post("/advice")
async def advice(seat: TheSeat, host: TheHost) -> OddsSoFar:
    """Each option's chance of winning, so far. Ask again for sharper figures."""
    return await odds_so_far(host, seat, advised=True)


@router.post("/ruling")
async def ruling(given: Whose, seat: TheSeat, host: TheHost) -> RulingOdds:
    """For the Master: what each ruling on this character's idea would do to the odds."""
    return await ruling_odds(host, seat, given.runner)
