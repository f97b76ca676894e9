"""Attacks, spells and items: the table resolves them, and the Master enters what came of it."""

from dataclasses import replace
from typing import Final

from hotfoot.engine import fates
from hotfoot.engine.edits import done_to
from hotfoot.engine.fields import Number, One
from hotfoot.engine.parts import QUARRY
from hotfoot.engine.prompts import MASTER, Option, Prompt
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.dashes.notation import MAX_SPEED
from hotfoot.rulebooks.dashes.rules.harm import check_on, hurt
from hotfoot.rulebooks.dashes.rules.state import Runner, Scene
from hotfoot.rulebooks.dashes.scenario import MAX_HP


def resolve(table: Table, runner: Runner) -> None:
    while runner.is_running() and table.choose(ENTER, runner):
        pass


def entries(scene: Scene) -> list[Option]:
    running = [one for one in scene.runners if one.is_running()]
    quarry = [one for one in running if one.side is QUARRY]
    damage, speed = Number("damage", "Damage", 1, MAX_HP), Number("speed", "Speed", 0, MAX_SPEED)
    feet = Number("feet", "Feet, with a minus if lost", -MAX_SPEED, MAX_SPEED)
    edge = One("edge", "On their next roll", ["advantage", "disadvantage"], "advantage")
    return [
        *done_to(running, "damage", "Damage", hurt, damage),
        *done_to(running, "feet", "Feet gained or lost", shift, feet),
        *done_to(running, "speed", "A new speed", _set_speed, speed),
        *done_to(running, "hold", "Held for a turn", hold),
        *done_to(running, "advantage", "Advantage or disadvantage", give_edge, edge),
        *done_to(quarry, "caught", "Caught", _rule_caught),
        *done_to(running, "gone", "Gone from the chase", _rule_gone),
    ]


def _ask_what_came_of_it(scene: Scene, runner: Runner) -> Prompt:
    return Prompt(
        f"What comes of {runner.name}'s action?",
        MASTER,
        options=[
            Option("done", "That is all", False),
            *[replace(entry, value=True) for entry in entries(scene)],
        ],
        rule="Resolve an attack, a spell or an item by your game's rules, and enter each effect in"
        " turn. The Master may also enter one at any other time.",
        about=[runner.name],
    )


ENTER: Final[Question[Runner, bool]] = Question("enter", _ask_what_came_of_it)
"""Whether there may be more to enter."""


def shift(scene: Scene, table: Table, runner: Runner, feet: int) -> None:
    runner.position += feet
    table.tell("gained" if feet >= 0 else "slowed", who=runner, feet=abs(feet))


def _set_speed(scene: Scene, table: Table, runner: Runner, speed: int) -> None:
    runner.base_speed = speed
    table.tell("new-speed", who=runner, speed=runner.speed())
    check_on(scene, table, runner)


def hold(scene: Scene, table: Table, runner: Runner) -> None:
    runner.held = True
    table.tell("held", who=runner)


def give_edge(scene: Scene, table: Table, runner: Runner, edge: str) -> None:
    if edge == "advantage":
        runner.advantage = True
    else:
        runner.disadvantage = True
    table.tell("edge", who=runner, edge=edge)


def _rule_caught(scene: Scene, table: Table, runner: Runner) -> None:
    fates.depart(scene, table, runner, "caught", "ruled-caught", fates.CAPTURED)


def _rule_gone(scene: Scene, table: Table, runner: Runner) -> None:
    fate: fates.Fate = "escaped" if runner.side is QUARRY else "left-behind"
    fates.depart(scene, table, runner, fate, "gone", "gone")
