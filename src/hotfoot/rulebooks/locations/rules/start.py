"""The speed rolls, who is in the chase, where they stand and how many actions they have."""

from typing import Final

from hotfoot.engine import fates
from hotfoot.engine.parts import PURSUERS, QUARRY, Side
from hotfoot.engine.prompts import Prompt
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.locations.rules.rolls import reaches, roll, roll_prompt, tell_roll
from hotfoot.rulebooks.locations.rules.route import EXTREME, REGULAR, target
from hotfoot.rulebooks.locations.rules.state import CON, DRIVE, MAX_ACTIONS, Runner, Scene

_NO_MOVE: Final = -1


def roll_speeds(scene: Scene, table: Table) -> None:
    """At the start, and again for anyone whom the Master adds."""
    for runner in scene.runners:
        if runner.sets_pace_for(runner.side) and not runner.rolled_speed:
            _roll_speed(scene, table, runner)
    scene.speeds_due = False
    if not scene.started:
        if not scene.settings.everyone:
            _part_the_field(scene, table)
        if scene.over:
            return
        _place(scene)
    slowest = min(_slowest(scene, QUARRY), _slowest(scene, PURSUERS))
    for runner in scene.runners:
        if runner.sets_pace_for(runner.side):
            runner.actions = min(MAX_ACTIONS, 1 + runner.move - slowest)
            if table.listening and not scene.started:
                place = scene.location(runner.at).name
                table.tell("placed", who=runner, at=runner.at, place=place, actions=runner.actions)
    scene.started = True


def _roll_speed(scene: Scene, table: Table, runner: Runner) -> None:
    roll(table, SPEED_ROLL, runner, DRIVE if runner.is_driver() else CON)
    if not runner.is_running():
        return
    if not reaches(
        table, runner, REGULAR, "A failure takes 1 off their speed for the whole chase."
    ):
        change, kind = -1, "slowed"
    elif reaches(table, runner, EXTREME, "An extreme success adds 1 to their speed for the chase."):
        change, kind = 1, "sped-up"
    else:
        change, kind = 0, "held-pace"
    runner.move, runner.rolled_speed = runner.sheet.move + change, True
    if table.listening:
        tell_roll(scene, table, kind, runner, move=runner.move)


def _ask_for_speed(scene: Scene, runner: Runner) -> Prompt:
    move, extreme = runner.sheet.move, target(runner.value(runner.skill), EXTREME)
    return roll_prompt(
        scene,
        runner,
        REGULAR,
        f"How fast is {runner.name} today?",
        f"Speed {move} rises to {move + 1} on {extreme} or less, and drops to {move - 1} on a"
        " failure. The faster you are, the more actions you get.",
        "Everyone has one action a round, and another for each point of speed above the slowest.",
    )


SPEED_ROLL: Final[Question[Runner, int]] = Question("speed-roll", _ask_for_speed)


def _part_the_field(scene: Scene, table: Table) -> None:
    fastest = _fastest(scene, PURSUERS)
    for runner in scene.runners:
        if runner.sets_pace_for(QUARRY) and runner.move > fastest:
            fates.depart(scene, table, runner, "escaped", "outran", "outrun")
    slowest = _slowest(scene, QUARRY)
    for runner in scene.runners:
        if runner.sets_pace_for(PURSUERS) and runner.move < slowest:
            fates.depart(scene, table, runner, "left-behind", "left-behind", "outrun")


def _place(scene: Scene) -> None:
    slowest, fastest = _slowest(scene, QUARRY), _fastest(scene, PURSUERS)
    for runner in scene.runners:
        if runner.sheet.location is not None:
            continue
        if runner.sets_pace_for(QUARRY):
            runner.at = min(runner.move - slowest, scene.goal - 1)
        elif runner.sets_pace_for(PURSUERS):
            runner.at = runner.move - fastest - scene.settings.lead


def _slowest(scene: Scene, side: Side) -> int:
    move = _NO_MOVE
    for runner in scene.runners:
        if runner.sets_pace_for(side) and (move == _NO_MOVE or runner.move < move):
            move = runner.move
    return move


def _fastest(scene: Scene, side: Side) -> int:
    move = _NO_MOVE
    for runner in scene.runners:
        if runner.sets_pace_for(side) and runner.move > move:
            move = runner.move
    return move
