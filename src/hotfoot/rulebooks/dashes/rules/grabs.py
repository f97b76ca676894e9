"""Grabs and attacks, once everyone has moved."""

from typing import Final

from hotfoot.engine import fates
from hotfoot.engine.parts import PURSUERS, QUARRY
from hotfoot.engine.prompts import Option, Prompt
from hotfoot.engine.story import listed, percent
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.dashes.rules import rolls
from hotfoot.rulebooks.dashes.rules.entering import resolve
from hotfoot.rulebooks.dashes.rules.rolls import TO_BREAK_FREE, TO_GRAB
from hotfoot.rulebooks.dashes.rules.state import (
    HAS_GRABBED,
    MOVED,
    NAMED,
    ROLLS,
    Roll,
    Runner,
    Scene,
)

ATTACK: Final = -1
LET_GO: Final = -2
_ATHLETICS: Final = NAMED["athletics"]
_CHECKS: Final = [_ATHLETICS, NAMED["acrobatics"]]
_SAVES: Final = [NAMED["strength-save"], NAMED["dexterity-save"]]


def grab_all(scene: Scene, table: Table) -> None:
    while not scene.over:
        runner = scene.next_at(MOVED)
        if runner is None:
            break
        runner.stage = HAS_GRABBED
        last = scene.hindmost(QUARRY) if runner.side is PURSUERS else None
        if last is not None and can_reach(runner, last):
            _grab_or_attack(scene, table, runner)
    _draw_level(scene, table)


def can_reach(pursuer: Runner, quarry: Runner) -> bool:
    return quarry.runs_for(QUARRY) and quarry.position <= pursuer.position


def defences(scene: Scene) -> list[Roll]:
    return _CHECKS if scene.settings.old else _SAVES


def _grab_or_attack(scene: Scene, table: Table, pursuer: Runner) -> None:
    choice = table.choose(GRAB, pursuer)
    if choice == LET_GO or not pursuer.is_running():
        return
    if choice == ATTACK:
        if table.listening:
            table.tell("attacked", who=pursuer)
        resolve(table, pursuer)
    else:
        _grab(scene, table, pursuer, scene.runners[choice])


def _grab(scene: Scene, table: Table, pursuer: Runner, quarry: Runner) -> None:
    if table.listening:
        table.tell("grabbed", who=pursuer, quarry=quarry)
    scene.dc, scene.rival = pursuer.sheet.grab_dc, quarry
    if scene.settings.old:
        scene.dc = rolls.total_of(scene, table, pursuer, _ATHLETICS, TO_GRAB)
    scene.rival = pursuer
    if not (pursuer.is_running() and quarry.is_running()):
        return
    defence = ROLLS[table.choose(DEFENCE, quarry)]
    if pursuer.is_running() and not rolls.passes(scene, table, quarry, defence, TO_BREAK_FREE):
        fates.capture(scene, table, pursuer, quarry, pursuer.sheet.captives)


def grab_chance(scene: Scene, pursuer: Runner, quarry: Runner) -> float:
    """If the quarry resists in the likeliest way, and spends no inspiration."""

    def slips(dc: int) -> int:
        return max(rolls.ways_to_pass(scene, quarry, one, TO_BREAK_FREE, dc) for one in options)

    options = defences(scene)
    if not scene.settings.old:
        return 1 - slips(pursuer.sheet.grab_dc) / 400
    ways = rolls.dice_for(scene, pursuer, _ATHLETICS, TO_GRAB).ways()
    lowest = 1 + pursuer.modifier(_ATHLETICS)
    return 1 - sum(n * slips(total) for total, n in enumerate(ways, lowest)) / (400 * sum(ways))


def _ask_whom_to_grab(scene: Scene, pursuer: Runner) -> Prompt:
    near = [one for one in scene.runners if can_reach(pursuer, one)]
    near.sort(key=lambda one: (one.position, -one.initiative))
    options = [
        Option(
            f"grab-{one.name}",
            f"Grab {one.name}",
            one.id,
            f"{percent(grab_chance(scene, pursuer, one))} to catch them",
            saved_as=f"#{one.id}",
        )
        for one in near
    ]
    options += (
        [Option("attack", "Attack instead", ATTACK, "The Master says what comes of it")]
        if near
        else []
    )
    whom = listed([one.name for one in near]) if len(near) < 4 else "several runners"
    return Prompt(
        f"{pursuer.name} has {whom or 'nobody'} within reach.",
        options=[*options, Option("let-go", "Let them run", LET_GO, "The chase goes on")],
        rule=rolls.PURPOSES[TO_GRAB].rule,
        routine=not near,
        reveals=[one.name for one in near],
    )


GRAB: Final[Question[Runner, int]] = Question("grab", _ask_whom_to_grab)
"""A quarry's id, or ATTACK or LET_GO."""


def _ask_for_defence(scene: Scene, quarry: Runner) -> Prompt:
    options = rolls.approaches(scene, quarry, defences(scene), TO_BREAK_FREE)
    prompt = Prompt("", options=options, routine=not quarry.hero)
    text = "{rival} makes a grab. How does {who} break free?"
    return rolls.worded(scene, quarry, TO_BREAK_FREE, text, prompt)


DEFENCE: Final[Question[Runner, int]] = Question("defence", _ask_for_defence)
"""The number of a roll."""


def _draw_level(scene: Scene, table: Table) -> None:
    first = scene.foremost(QUARRY)
    if first is None or scene.over:
        return
    for runner in scene.runners:
        if runner.position > first.position and runner.runs_for(PURSUERS):
            runner.position = first.position
            if table.listening:
                table.tell("drew-level", who=runner, quarry=first)
