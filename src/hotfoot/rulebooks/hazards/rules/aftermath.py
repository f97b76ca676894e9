"""After the ending: the fear check and the chip."""

from typing import Final

from hotfoot.engine.parts import PURSUERS, QUARRY
from hotfoot.engine.prompts import Prompt
from hotfoot.engine.table import CAUGHT, Question, Table
from hotfoot.rulebooks.hazards.rules.cards import Skill
from hotfoot.rulebooks.hazards.rules.checks import ask_for_card, bumps_of, reading, turn_card
from hotfoot.rulebooks.hazards.rules.runners import Team
from hotfoot.rulebooks.hazards.rules.state import Scene


def aftermath(scene: Scene, table: Table) -> None:
    outcome, reason = scene.outcome, scene.reason
    table.tell("ended", outcome=outcome, reason=reason, quarry=scene.quarry, pursuer=scene.pursuers)
    if outcome == CAUGHT:
        _fear_check(scene, table)
    winners = PURSUERS if outcome == CAUGHT else QUARRY
    if heroes := [one for one in scene.runners if one.side is winners and one.hero]:
        table.tell("own-chip" if len(heroes) == 1 else "shared-chip", who=heroes)


def _nerve(scene: Scene) -> Skill:
    return Skill(scene.settings.scenario.fear_rank, scene.quarry.primary.sheet.essence)


def _fear_check(scene: Scene, table: Table) -> None:
    card = turn_card(scene, table, FEAR_CARD, scene.quarry)
    skill, tn = _nerve(scene), scene.settings.scenario.fear_tn
    bumps = bumps_of(scene, card, skill, 0, tn)
    result = "broken" if bumps < 0 else "distraught" if bumps == 0 else "steady"
    table.tell("fear", who=scene.quarry, result=result, **reading(card, skill, 0, tn))


def _ask_for_fear(scene: Scene, team: Team) -> Prompt:
    return ask_for_card(
        scene,
        f"{team.primary.name} is cornered, and rolls against fear.",
        "Essence",
        _nerve(scene),
        scene.settings.scenario.fear_tn,
        stakes="Fail, and break down. Pass, and be badly shaken. A strong success stays calm.",
        most_bumps=1,
    )


FEAR_CARD: Final[Question[Team, int]] = Question("fear-card", _ask_for_fear)
