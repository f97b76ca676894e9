"""Grabbing or tripping a quarry at the same location."""

from dataclasses import replace
from typing import Final

from hotfoot.engine import fates
from hotfoot.engine.parts import PURSUERS, QUARRY
from hotfoot.engine.prompts import Prompt
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.locations.rules import rolls
from hotfoot.rulebooks.locations.rules.route import CRITICAL, REGULAR
from hotfoot.rulebooks.locations.rules.setbacks import roll_lost_actions
from hotfoot.rulebooks.locations.rules.state import BRAWL, DODGE, DRIVE, Runner, Scene
from hotfoot.rulebooks.locations.wording import SUCCESSES

RULE: Final = (
    "Once a turn, a pursuer may grab or trip anyone they have caught up with. Both roll, and the"
    " pursuer needs the better success: from regular, through hard and extreme, to critical."
)


def skill_of(runner: Runner) -> int:
    return DRIVE if runner.is_driver() else DODGE if runner.side is QUARRY else BRAWL


def is_in_reach(pursuer: Runner, quarry: Runner) -> bool:
    return quarry.at == pursuer.at and quarry.sets_pace_for(QUARRY) and pursuer.side is PURSUERS


def first_in_reach(scene: Scene, pursuer: Runner) -> Runner | None:
    """In the order of acting."""
    first: Runner | None = None
    for one in scene.runners:
        if is_in_reach(pursuer, one) and (first is None or one.sheet.rank > first.sheet.rank):
            first = one
    return first


def grab(scene: Scene, table: Table, pursuer: Runner, quarry: Runner) -> None:
    if _outmatches(scene, table, pursuer, quarry, "grabbed"):
        fates.capture(scene, table, pursuer, quarry, pursuer.sheet.captives)


def trip(scene: Scene, table: Table, pursuer: Runner, quarry: Runner) -> None:
    if _outmatches(scene, table, pursuer, quarry, "tripped"):
        roll_lost_actions(table, quarry)


def _outmatches(scene: Scene, table: Table, pursuer: Runner, quarry: Runner, kind: str) -> bool:
    pursuer.grabbed, scene.grabbed_at = True, quarry.id
    rolls.roll(table, GRAB_ROLL, pursuer, skill_of(pursuer))
    if _is_moot(scene):
        return False
    lands = rolls.reaches(table, pursuer, REGULAR, "A failure misses altogether.")
    if table.listening:
        rolls.tell_roll(scene, table, "lunged" if lands else "missed", pursuer, quarry=quarry)
    if not lands:
        return False
    rolls.roll(table, DODGE_ROLL, quarry, skill_of(quarry))
    if _is_moot(scene):
        return False
    # Either may answer the other's Luck with their own.
    while dodges := rolls.reaches(table, quarry, pursuer.level, "It would be enough to get clear."):
        if not rolls.reaches(table, pursuer, quarry.level + 1, "It would beat the dodge."):
            break
    if table.listening:
        rolls.tell_roll(scene, table, "dodged" if dodges else kind, quarry)
    return not dodges


def _is_moot(scene: Scene) -> bool:
    """While a roll was open, the Master parted the two or took one of them out."""
    pursuer = scene.runners[scene.active]
    return not (pursuer.is_running() and is_in_reach(pursuer, scene.runners[scene.grabbed_at]))


def chance_to_catch(pursuer: Runner, quarry: Runner) -> float:
    """Before any Luck."""
    total, better = 0.0, 0.0
    for level in range(CRITICAL, REGULAR - 1, -1):
        at_least = _chance_of(pursuer, level)
        total += (at_least - better) * (1 - _chance_of(quarry, level))
        better = at_least
    return total


def _chance_of(runner: Runner, level: int) -> float:
    return rolls.chance(runner.value(skill_of(runner)), level, rolls.net_dice(runner, 0))


def _ask_to_grab(scene: Scene, pursuer: Runner) -> Prompt:
    quarry = scene.runners[scene.grabbed_at].name
    text = f"{pursuer.name} goes for {quarry}."
    stakes = f"Fail, and miss. The lower the roll, the harder it is for {quarry} to get clear."
    prompt = rolls.roll_prompt(scene, pursuer, REGULAR, text, stakes, RULE)
    return replace(prompt, routine=_is_moot(scene))


def _ask_to_dodge(scene: Scene, quarry: Runner) -> Prompt:
    pursuer = scene.runners[scene.active]
    text = f"{quarry.name} tries to get clear of {pursuer.name}."
    stakes = f"{pursuer.name} has {SUCCESSES[pursuer.level]}. Match it to stay free."
    prompt = rolls.roll_prompt(scene, quarry, pursuer.level, text, stakes, RULE)
    return replace(prompt, routine=_is_moot(scene))


GRAB_ROLL: Final[Question[Runner, int]] = Question("grab-roll", _ask_to_grab)
DODGE_ROLL: Final[Question[Runner, int]] = Question("dodge-roll", _ask_to_dodge)
