"""A prepared chase on one page. It has the private notes, so it is only for the Master."""

from fastapi import APIRouter
from fastapi.responses import Response

from hotfoot.exports.paper.crib import CribOdds, print_crib
from hotfoot.exports.paper.typesetting import Paper
from hotfoot.odds.outlook import outlook
from hotfoot.web.http.access import MASTER_ONLY, TheHost
from hotfoot.web.http.rendering import download

router = APIRouter(tags=["downloads"], dependencies=MASTER_ONLY, default_response_class=Response)


@router.get("/api/prepared/{id}/crib")
async def crib(id: str, host: TheHost, paper: Paper = "a4") -> Response:
    prepared = host.prepared.get(id)
    scenario = prepared.scenario()
    odds = await host.odds_workers.quick_odds(scenario)
    chances, likely = {name: one.p for name, one in odds.outcomes.items()}, outlook(odds)
    told = CribOdds(chances, f"{likely.length} {likely.warning}")
    pdf = await host.print_workers.work(print_crib, scenario, told, paper)
    return download(pdf, prepared.title, "-crib.pdf", "application/pdf")
