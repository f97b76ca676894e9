"""Damage, crashes and lost actions."""

from typing import Final

from hotfoot.engine import fates
from hotfoot.engine.chance import Dice
from hotfoot.engine.checks import roll_entry
from hotfoot.engine.fields import Number
from hotfoot.engine.prompts import MASTER, Option, Prompt
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.locations.route_entry import MAX_HP
from hotfoot.rulebooks.locations.rules.state import MAX_OWED, Runner, Scene

D3: Final = Dice([3])
DAMAGE_PER_BUILD: Final = 10


def toughness(runner: Runner) -> int:
    """The damage that puts them out."""
    return runner.build * DAMAGE_PER_BUILD if runner.is_driver() else runner.hp


def roll_lost_actions(table: Table, runner: Runner) -> None:
    lose_actions(table, runner, table.roll(D3, LOST_ACTIONS, runner))


def _ask_for_lost_actions(scene: Scene, runner: Runner) -> Prompt:
    return Prompt(
        f"How many actions does {runner.name} lose?",
        entry=roll_entry(D3),
        rule="Lost actions come out of this turn, and then out of the next ones.",
    )


LOST_ACTIONS: Final[Question[Runner, int]] = Question("lost-actions", _ask_for_lost_actions)


def lose_actions(table: Table, runner: Runner, actions: int) -> None:
    runner.owed = min(MAX_OWED, runner.owed + actions)
    pay_debt(runner)
    if table.listening:
        table.tell("lost-actions", who=runner, actions=actions)


def pay_debt(runner: Runner) -> None:
    paid = min(runner.owed, runner.left)
    runner.owed -= paid
    runner.left -= paid


def take_damage(scene: Scene, table: Table, runner: Runner, damage: int) -> None:
    """A driver's goes to the vehicle."""
    if not runner.is_driver():
        wound(scene, table, runner, damage)
        return
    lost = min(runner.build, damage // DAMAGE_PER_BUILD)
    runner.build -= lost
    if table.listening:
        table.tell("dented" if lost else "scraped", who=runner, damage=damage, build=runner.build)
    if runner.build == 0:
        wreck(scene, table, runner)


def wound(scene: Scene, table: Table, runner: Runner, damage: int) -> None:
    runner.hp = max(0, runner.hp - damage)
    if table.listening:
        table.tell("hurt", who=runner, damage=damage, hp=runner.hp)
    if runner.hp == 0:
        fates.drop_out(scene, table, runner, "down")


def wreck(scene: Scene, table: Table, driver: Runner) -> None:
    driver.build = 0
    for passenger in scene.passengers_of(driver):
        passenger.crashed = scene.crashes_due = True
    if table.listening:
        table.tell("wrecked", who=driver)
    fates.drop_out(scene, table, driver, "wrecked")


def settle_crashes(scene: Scene, table: Table) -> None:
    scene.crashes_due = False
    for runner in scene.runners:
        if runner.crashed:
            damage = table.choose(CRASH, runner)
            runner.crashed = False
            if damage:
                wound(scene, table, runner, damage)


def _ask_about_crash(scene: Scene, passenger: Runner) -> Prompt:
    damage = Number("damage", "Damage", 1, MAX_HP)
    return Prompt(
        f"What does the crash do to {passenger.name}?",
        MASTER,
        options=[Option("unhurt", "Only shaken", 0), Option("hurt", "Hurt", fields=[damage])],
        rule="The Master decides what a crash does to the passengers.",
    )


CRASH: Final[Question[Runner, int]] = Question("crash", _ask_about_crash)
"""How much damage."""
