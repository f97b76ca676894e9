"""The parts of `dashes`, put together."""

from collections.abc import Iterator
from pathlib import Path

from hotfoot.engine import fates
from hotfoot.engine.edits import BY_THE_MASTER, SIDE, Edits, blanks_for
from hotfoot.engine.fate_telling import giving_up, tell_fates
from hotfoot.engine.parts import SIDES
from hotfoot.engine.prompts import Option
from hotfoot.engine.rulebook import Rulebook, both_sides, outcomes_for
from hotfoot.engine.table import AnyQuestion, Table
from hotfoot.rulebooks.dashes.board import board
from hotfoot.rulebooks.dashes.card_list import card_list
from hotfoot.rulebooks.dashes.cards import played, troubles
from hotfoot.rulebooks.dashes.from_sheet import from_sheet
from hotfoot.rulebooks.dashes.ideas import IDEAS
from hotfoot.rulebooks.dashes.knobs import knobs
from hotfoot.rulebooks.dashes.reference import REFERENCE
from hotfoot.rulebooks.dashes.rules.entering import ENTER, entries
from hotfoot.rulebooks.dashes.rules.harm import check_on
from hotfoot.rulebooks.dashes.rules.rounds import play_round
from hotfoot.rulebooks.dashes.rules.state import Scene, begin, join
from hotfoot.rulebooks.dashes.scenario import Creature, DashesScenario
from hotfoot.rulebooks.dashes.tactics.plain import Plain
from hotfoot.rulebooks.dashes.tactics.smart import Smart
from hotfoot.rulebooks.dashes.tactics.temperaments import Temperaments
from hotfoot.rulebooks.dashes.wording import GLOSSARY, TERMS, WORDING


def _asides(scene: Scene, question: AnyQuestion, subject: object) -> Iterator[Option]:
    yield from giving_up(scene)
    if question is not ENTER:  # There they are the options.
        yield from entries(scene)


def _settle(scene: Scene, table: Table) -> None:
    for runner in scene.runners:
        check_on(scene, table, runner)
    fates.take_stock(scene, BY_THE_MASTER)


def _aftermath(scene: Scene, table: Table) -> None:
    tell_fates(scene, table, lambda one: {"hp": one.hp, "exhaustion": one.exhaustion})
    if scene.settings.old and any(one.exhaustion > one.sheet.exhaustion for one in scene.runners):
        table.tell("short-rest")


_EDITS = Edits(
    settle=_settle,
    enlist=lambda scene, side, one: join(scene, SIDES[side], one),
    blanks=lambda scene: [
        SIDE,
        *blanks_for(Creature, "speed", "hp", "strength", "dexterity", "constitution", "wisdom"),
    ],
    remove=fates.remove,
    outcomes=fates.outcomes_left,
)

RULEBOOK = Rulebook(
    name="dashes",
    pitch="Feet, Dashes and complications, straight from the character sheet.",
    games="D&D, or another fifth-edition d20 game",
    origin="The mechanics follow the chase rules of the 2014 and 2024 Dungeon Master's Guide.",
    scenario=DashesScenario,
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
    improvised_options=("act", "dash-and-act", "attack"),
    asides=_asides,
    edits=_EDITS,
    ideas=IDEAS,
    board=board,
    knobs=knobs,
    why_unfinished=lambda scenario: (
        "The pursuers can neither close the gap nor lose the quarry. Set a destination, or a"
        " shorter escape distance."
    ),
    reference=REFERENCE,
    sheets="5e",
    from_sheet=from_sheet,
    troubles=troubles,
    plays=played,
    card_list=card_list,
)
