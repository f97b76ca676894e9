"""Leaving the run by choice: peeling off, screening and bailing out."""

from typing import Final

from hotfoot.engine.chance import Pile
from hotfoot.engine.parts import NOBODY, PURSUERS, QUARRY, Side
from hotfoot.engine.prompts import Option, Prompt
from hotfoot.engine.table import Question, RoundCutShort, Table
from hotfoot.rulebooks.hazards.rules.rounds import close
from hotfoot.rulebooks.hazards.rules.runners import Runner, Team
from hotfoot.rulebooks.hazards.rules.state import Scene
from hotfoot.rulebooks.hazards.rules.teams import (
    cut_hand,
    leaders,
    make_primary,
    party,
    people_running,
    set_status,
    take_stock,
    tell_passengers,
)


def may_split(scene: Scene, side: Side) -> list[Runner]:
    """Those who can go and still leave someone to run."""
    people = people_running(scene, side)
    return [
        leader
        for leader in leaders(scene, side, "running")
        if len(people) > len([one for one in party(scene, leader) if one.sheet.is_person])
    ]


def peel_off(scene: Scene, table: Table, runner: Runner) -> None:
    table.tell("peeled-off", who=runner)
    tell_passengers(scene, table, runner)
    if scene.target in party(scene, runner) and table.choose(FOLLOW, scene.pursuers):
        table.tell("followed", who=scene.target)
        for leader in leaders(scene, QUARRY, "running"):
            if scene.target not in party(scene, leader):
                set_status(scene, table, leader, "flanker", "flanking")
        if not scene.quarry.primary.is_running():
            driver = party(scene, scene.target)[0]
            make_primary(table, scene.quarry, driver)
    else:
        set_status(scene, table, runner, "flanker")
    take_stock(scene, table)


def _ask_to_follow(scene: Scene, team: Team) -> Prompt:
    name = scene.target.name
    return Prompt(
        f"{name}, the target, breaks away. Do the pursuers follow?",
        options=[
            Option("follow", f"Follow {name}", True, "leave the others"),
            Option("stay", "Let them go", False, "stay after whoever is left"),
        ],
        rule="A target who is followed takes the lead. If they peeled off, the rest can come back "
        "from the flank; if they bailed out, the chase goes on foot.",
    )


FOLLOW: Final[Question[Team, bool]] = Question("follow", _ask_to_follow)


def detach_screen(scene: Scene, table: Table, runner: Runner, flanker: Runner | None) -> None:
    """With no flanker named, the screen cancels the earliest."""
    if flanker is not None and flanker.status == "down":
        set_status(scene, table, runner, "guard")
        set_status(scene, table, flanker, "captured")
        table.tell("captured", who=flanker, guard=runner)
        tell_passengers(scene, table, flanker)
        tell_passengers(scene, table, runner)
    else:
        set_status(scene, table, runner, "screen", "screened")
        runner.cancels = NOBODY if flanker is None else flanker.id
    take_stock(scene, table)


def may_bail_out(scene: Scene) -> list[Runner]:
    if scene.course.on_foot:
        return []
    pursuers = people_running(scene, PURSUERS)
    return people_running(scene, QUARRY) + (pursuers if len(pursuers) > 1 else [])


def bail_out(scene: Scene, table: Table, runner: Runner) -> None:
    table.tell("bailed-out", who=runner)
    if runner is scene.target and table.choose(FOLLOW, scene.pursuers):
        _go_on_foot(scene, table)
        close(scene, table)
        raise RoundCutShort
    runner.status = "out"
    table.tell("out-of-it", who=runner)
    if not people_running(scene, QUARRY):
        scene.lose(scene.pursuers, "gave-up")
    take_stock(scene, table)


def _go_on_foot(scene: Scene, table: Table) -> None:
    """A new round begins at the same range, with the foot deck, Athletics and fresh Stamina."""
    table.tell("on-foot", who=scene.target)
    table.tell("dismounted", who=people_running(scene, PURSUERS))
    scene.course = scene.settings.courses["foot"]
    scene.pursuit_deck = Pile(len(scene.course.deck))
    scene.trail.clear()
    scene.standing = None
    for runner in scene.runners:
        follows = runner.side is PURSUERS and runner.is_running() and not runner.sheet.is_vehicle
        if runner is scene.target or follows:
            runner.skill, runner.pool = runner.skill_named("athletics"), runner.sheet.stamina
        elif runner.is_standing():
            runner.status = "out"
            if not runner.sheet.is_vehicle:
                table.tell("left-behind", who=runner)
        runner.vehicle = NOBODY
    make_primary(table, scene.quarry, scene.target)
    cut_hand(table, scene.pursuers)
