"""The parts of `locations`, put together."""

from collections.abc import Iterator
from pathlib import Path

from hotfoot.engine import fates
from hotfoot.engine.edits import BY_THE_MASTER, SIDE, Edits, blanks_for
from hotfoot.engine.fate_telling import giving_up, tell_fates
from hotfoot.engine.fields import Field, Number
from hotfoot.engine.parts import PURSUERS, SIDES
from hotfoot.engine.prompts import Option
from hotfoot.engine.rulebook import Rulebook, both_sides, outcomes_for
from hotfoot.engine.skills import MAX_PERCENTAGE
from hotfoot.engine.table import AnyQuestion, AnySubject, Listing, Table
from hotfoot.rulebooks.locations.board import board
from hotfoot.rulebooks.locations.card_list import card_list
from hotfoot.rulebooks.locations.cards import played
from hotfoot.rulebooks.locations.from_sheet import from_sheet
from hotfoot.rulebooks.locations.ideas import IDEAS
from hotfoot.rulebooks.locations.knobs import knobs
from hotfoot.rulebooks.locations.reference import REFERENCE
from hotfoot.rulebooks.locations.rules.actions import ACTION
from hotfoot.rulebooks.locations.rules.grabs import DODGE_ROLL, GRAB_ROLL
from hotfoot.rulebooks.locations.rules.moving import CHECK
from hotfoot.rulebooks.locations.rules.other_actions import results
from hotfoot.rulebooks.locations.rules.setbacks import pay_debt, settle_crashes, wreck
from hotfoot.rulebooks.locations.rules.start import SPEED_ROLL
from hotfoot.rulebooks.locations.rules.state import Runner, Scene, begin, enlist
from hotfoot.rulebooks.locations.rules.turns import play_round
from hotfoot.rulebooks.locations.saving import SAVING
from hotfoot.rulebooks.locations.scenario import (
    MAX_BEHIND,
    MAX_BUILD,
    LocationsScenario,
    Participant,
)
from hotfoot.rulebooks.locations.tactics.plain import Plain
from hotfoot.rulebooks.locations.tactics.smart import Smart
from hotfoot.rulebooks.locations.tactics.temperaments import Temperaments
from hotfoot.rulebooks.locations.wording import GLOSSARY, TERMS, WORDING
from hotfoot.rulebooks.locations.written_out import written_out


def _may_edit(scene: Scene, question: AnyQuestion) -> bool:
    """Once the dice have fallen, what follows from them is played out first."""
    return question in (ACTION, SPEED_ROLL, CHECK, GRAB_ROLL, DODGE_ROLL)


def _asides(scene: Scene, question: AnyQuestion, runner: AnySubject) -> Iterator[Option]:
    if question in (ACTION, SPEED_ROLL):
        yield from giving_up(scene)
    if question is ACTION:
        yield from results(scene, runner)


def _settle(scene: Scene, table: Table) -> None:
    for runner in scene.runners:
        pay_debt(runner)
        if runner.is_running() and runner.is_driver() and runner.build == 0:
            wreck(scene, table, runner)
        if runner.hp == 0:
            fates.drop_out(scene, table, runner, "down")
    fates.take_stock(scene, BY_THE_MASTER)


def _blanks(scene: Scene) -> list[Field]:
    rear = min(one.at for one in scene.runners if one.sets_pace_for(PURSUERS))
    return [
        SIDE,
        Number("location", "Location", -MAX_BEHIND, scene.goal - 1, min(rear, scene.goal - 1)),
        *blanks_for(Participant, "move", "con", "dex", "str", "hp"),
        Number("skill", "Brawl, Dodge or Drive", 0, MAX_PERCENTAGE, 25),
        Number("build", "Vehicle's build, or 0 on foot", 0, MAX_BUILD, 0),
    ]


def _listing(scene: Scene, side: str, skill: int, build: int, **keys: object) -> Listing:
    if build:
        keys["vehicle"] = {"move": keys["move"], "build": build}
    name = "drive" if build else "brawl" if SIDES[side] is PURSUERS else "dodge"
    return side, {**keys, "skills": {name: skill}}


def _taken_back(runner: Runner) -> dict[str, object]:
    return {
        "hp": runner.hp,
        "luck": runner.luck if runner.luck != runner.sheet.luck else None,
        "build": runner.build if runner.is_driver() else None,
    }


def _aftermath(scene: Scene, table: Table) -> None:
    settle_crashes(scene, table)
    tell_fates(scene, table, _taken_back)


_EDITS = Edits(
    allowed=_may_edit,
    settle=_settle,
    enlist=lambda scene, side, one: enlist(scene, SIDES[side], one),
    blanks=_blanks,
    listing=_listing,
    remove=fates.remove,
    outcomes=fates.outcomes_left,
)

RULEBOOK = Rulebook(
    name="locations",
    pitch="Movement actions along a route of hazards and barriers, on foot or at the wheel.",
    games="Call of Cthulhu, or another d100 game",
    origin="The mechanics are those of the chases in Chaosium's Call of Cthulhu, 7th edition.",
    scenario=LocationsScenario,
    examples=Path(__file__).parent / "examples",
    begin=begin,
    play_round=play_round,
    wording=WORDING,
    terms=TERMS,
    glossary=GLOSSARY,
    aftermath=_aftermath,
    outcomes=lambda scenario: outcomes_for(scenario.quarry),
    tactics=both_sides(Plain, Smart),
    temperaments=Temperaments,
    rollout_choices=lambda scene: 15_000,
    improvised_options=("other",),
    asides=_asides,
    edits=_EDITS,
    ideas=IDEAS,
    board=board,
    saving=SAVING,
    knobs=knobs,
    why_unfinished=lambda scenario: (
        "A barrier stops everyone, or nobody can land a grab. Give each barrier hit points, or a"
        " skill that the runners have."
    ),
    reference=REFERENCE,
    sheets="coc",
    from_sheet=from_sheet,
    quick_scene=lambda scene, heroes: {"everyone": True},
    stage_name="location",
    written_out=written_out,
    plays=played,
    card_list=card_list,
)
