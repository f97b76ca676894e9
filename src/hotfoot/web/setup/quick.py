"""Quick start: one screen from "someone bolts" to the first prompt."""

from dataclasses import dataclass

from fastapi import APIRouter, Request
from fastapi.responses import Response

from hotfoot import rulebooks
from hotfoot.hosting import quick_start
from hotfoot.odds.outlook import outlook
from hotfoot.scenario_file import written_keys
from hotfoot.scenarios import Json
from hotfoot.web.http.access import MASTER_ONLY, TheHost, remembered_game
from hotfoot.web.http.rendering import page, render
from hotfoot.web.setup.places import place_tiles

router = APIRouter(tags=["set-up"], dependencies=MASTER_ONLY)


@dataclass(frozen=True)
class QuickScene:
    scenario: Json
    heroes_win: float
    as_asked: bool
    """Whether that chance is near the one that the difficulty stands for."""
    html: str


@router.get("/quick", include_in_schema=False)
async def quick_page(host: TheHost, request: Request) -> Response:
    books = [one for one in map(rulebooks.rulebook, rulebooks.names()) if quick_start.suits(one)]
    plays = remembered_game(request)
    return page(
        "quick.html",
        rulebooks=books,
        difficulties=quick_start.HEROES_WIN,
        quick={
            "places": place_tiles(host.decks),
            "plays": next((book.name for book in books if book.name == plays), None),
            "byGame": {book.sheets or "any": book.name for book in reversed(books)},
        },
    )


@router.post("/api/quick")
async def quick_scene(choices: quick_start.Choices, host: TheHost) -> QuickScene:
    """A scenario for those choices, and its odds. Nothing is started. Takes up to 3 s."""
    scenario = await quick_start.scene_for(host, choices)
    odds = await host.odds_workers.quick_odds(scenario)
    chance = quick_start.heroes_chance(scenario, choices, odds)
    html = render("outlook.html", odds=odds, likely=outlook(odds))
    return QuickScene(written_keys(scenario), chance, choices.is_met_by(chance), html)
