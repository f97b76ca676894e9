"""Damage and exhaustion, and dropping out from either."""

from mypy_extensions import i64

from hotfoot.engine import fates
from hotfoot.engine.table import Table
from hotfoot.rulebooks.dashes.rules import exhaustion
from hotfoot.rulebooks.dashes.rules.state import Runner, Scene


def hurt(scene: Scene, table: Table, runner: Runner, damage: i64) -> None:
    runner.hp = max(0, runner.hp - damage)
    if table.listening:
        table.tell("hurt", who=runner, damage=damage, hp=runner.hp)
    check_on(scene, table, runner)


def tire(scene: Scene, table: Table, runner: Runner) -> None:
    runner.exhaustion += 1
    if table.listening:
        table.tell("tired", who=runner, level=runner.exhaustion, speed=runner.speed())
    check_on(scene, table, runner)


def check_on(scene: Scene, table: Table, runner: Runner) -> None:
    runner.hp = exhaustion.hp_at(runner.sheet.old, runner.hp, runner.sheet.hp, runner.exhaustion)
    if runner.hp == 0:
        fates.drop_out(scene, table, runner, "felled")
    elif runner.speed() == 0:
        fates.drop_out(scene, table, runner, "spent")
