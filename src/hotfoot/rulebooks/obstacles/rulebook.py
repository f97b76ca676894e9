"""The parts of `obstacles`, put together."""

from pathlib import Path

from hotfoot.engine.fate_telling import tell_fates
from hotfoot.engine.fates import Fate
from hotfoot.engine.parts import SIDES
from hotfoot.engine.rulebook import Rulebook, both_sides, usual_wins
from hotfoot.engine.saving import Saving
from hotfoot.engine.table import Table
from hotfoot.rulebooks.obstacles.asides import EDITS, asides
from hotfoot.rulebooks.obstacles.board import board
from hotfoot.rulebooks.obstacles.card_list import card_list
from hotfoot.rulebooks.obstacles.cards import played
from hotfoot.rulebooks.obstacles.from_sheet import from_sheet
from hotfoot.rulebooks.obstacles.ideas import IDEAS
from hotfoot.rulebooks.obstacles.knobs import knobs
from hotfoot.rulebooks.obstacles.reference import REFERENCE
from hotfoot.rulebooks.obstacles.rules.endings import FINISHED, OVERTAKEN, SHAKEN, victory
from hotfoot.rulebooks.obstacles.rules.rounds import play_round
from hotfoot.rulebooks.obstacles.rules.state import NOWHERE, Scene, begin
from hotfoot.rulebooks.obstacles.scenario import ObstaclesScenario
from hotfoot.rulebooks.obstacles.tactics.plain import Plain
from hotfoot.rulebooks.obstacles.tactics.smart import Smart
from hotfoot.rulebooks.obstacles.tactics.temperaments import Temperaments
from hotfoot.rulebooks.obstacles.wording import GLOSSARY, TERMS, WORDING
from hotfoot.rulebooks.obstacles.written_out import written_out

_PURSUERS_FATES: dict[str, Fate] = {
    OVERTAKEN: "captor",
    FINISHED: "left-behind",
    SHAKEN: "left-behind",
}


def _wins(scene: Scene, side: str, outcome: str) -> float:
    if scene.settings.race:
        return float(outcome == victory(scene, scene.party(SIDES[side])))
    return usual_wins(scene, side, outcome)


def _aftermath(scene: Scene, table: Table) -> None:
    if not scene.settings.race:
        fate = _PURSUERS_FATES.get(scene.reason)
        for runner in scene.pursuers.members(scene):
            if fate:
                runner.leave(scene, fate)
        tell_fates(scene, table, lambda runner: {"hero_points": runner.hero_points})
        return
    won = [one for one in (scene.quarry, scene.pursuers) if victory(scene, one) == scene.outcome]
    winners = [runner for party in won for runner in party.members(scene)]
    table.tell("race-ended", reason=scene.reason, winners=winners)


def _finish_restoring(scene: Scene) -> None:
    course, last = scene.course.obstacles, scene.settings.last_stage
    for party in (scene.quarry, scene.pursuers):
        party.settled_at = party.stage
        elsewhere = party.obstacle != NOWHERE and scene.obstacle(party).stage != party.stage
        if elsewhere or party.stage > last + 1 or len(scene.face_up) != len(course):
            raise ValueError("state: a side is not on the course")


RULEBOOK = Rulebook(
    name="obstacles",
    pitch="A course of obstacles that the party clears together, each with their own skills.",
    games="Pathfinder Second Edition",
    origin="The mechanics are those of the chase subsystem in Paizo's GM Core.",
    scenario=ObstaclesScenario,
    examples=Path(__file__).parent / "examples",
    begin=begin,
    play_round=play_round,
    wording=WORDING,
    terms=TERMS,
    glossary=GLOSSARY,
    warnings=ObstaclesScenario.warnings,
    aftermath=_aftermath,
    outcomes=ObstaclesScenario.outcomes,
    tactics=both_sides(Plain, Smart),
    temperaments=Temperaments,
    rollout_choices=lambda scene: 10_000,
    asides=asides,
    edits=EDITS,
    ideas=IDEAS,
    board=board,
    master_board=lambda scene: board(scene, (), for_master=True),
    saving=Saving(finish=_finish_restoring),
    wins=_wins,
    knobs=knobs,
    why_unfinished=lambda scenario: (
        "An obstacle is too hard for a side to clear. Lower its DCs, or set mercy, which lets a"
        " side past after some turns."
    ),
    reference=REFERENCE,
    sheets="pf2e",
    from_sheet=from_sheet,
    quick_scene=lambda scene, heroes: {"rolling": heroes},
    stage_name="stage",
    written_out=written_out,
    plays=played,
    card_list=card_list,
)
