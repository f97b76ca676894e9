"""The odds of a scenario before it is played."""

from dataclasses import dataclass

from anyio import to_thread
from fastapi import APIRouter
from pydantic import Field

from hotfoot.engine.knobs import Part
from hotfoot.engine.rulebook import TABLE_TACTICS
from hotfoot.odds.balancing import balance
from hotfoot.odds.balancing.answers import Balance
from hotfoot.odds.outlook import Outlook, outlook
from hotfoot.odds.report import Chance
from hotfoot.odds.varying import varied
from hotfoot.scenario_file import written_keys
from hotfoot.scenarios import Json
from hotfoot.web.http.access import MASTER_ONLY, TheHost
from hotfoot.web.http.rendering import render
from hotfoot.web.setup.page import SetUp

router = APIRouter(tags=["odds"], dependencies=MASTER_ONLY)


@dataclass(frozen=True)
class Preview:
    runs: int
    outcomes: dict[str, Chance]
    outlook: Outlook
    html: str


class Target(SetUp):
    caught: float = Field(ge=0, le=1)
    rounds: float | None = Field(None, description="By default, about the scene's own length.")
    locked: list[Part] = Field([], description="What must stay as it is.")
    catching: str = Field("all", description="Which of the quarry must be caught: all, or anyone.")


@dataclass(frozen=True)
class Balanced:
    balance: Balance
    message: str
    heading: str
    scenario: Json
    scenarios: list[Json]
    """One for each of the ways. The first is `scenario`."""


@router.post("/api/scenarios/odds")
async def preview(given: SetUp, host: TheHost) -> Preview:
    """A quick look at a scenario's odds under smart tactics."""
    odds = await host.odds_workers.quick_odds(given.build())
    likely = outlook(odds)
    return Preview(
        odds.runs, odds.outcomes, likely, render("outlook.html", odds=odds, likely=likely)
    )


@router.post("/api/scenarios/balance")
async def balance_scenario(target: Target, host: TheHost) -> Balanced:
    """Up to three ways to this chance of capture and this length. Takes a few seconds."""
    scenario = target.build()
    found = await host.odds_workers.long_work(
        balance, scenario, tactics=TABLE_TACTICS, **target.model_dump(exclude={"scenario"})
    )
    changed = await to_thread.run_sync(
        lambda: [written_keys(varied(scenario, way.settings)) for way in found.ways]
    )
    return Balanced(found, found.message, found.heading, changed[0], changed)
