"""Who is running with whom: newcomers, flankers, screens and primaries."""

from typing import Final

from hotfoot.engine.parts import NOBODY, PURSUERS, QUARRY, Side
from hotfoot.engine.prompts import Option, Prompt
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.hazards.rules.runners import MAX_RUNNERS, Runner, Status, Team
from hotfoot.rulebooks.hazards.rules.state import Scene

_NO_ITEMS: Final[list[str]] = []


def people_running(scene: Scene, side: Side) -> list[Runner]:
    return [
        one
        for one in scene.runners
        if one.side is side and one.is_running() and one.sheet.is_person
    ]


def party(scene: Scene, runner: Runner) -> list[Runner]:
    """A vehicle with all who are aboard, or a runner alone."""
    if runner.vehicle == NOBODY:
        return [runner]
    return [
        one
        for one in scene.runners
        if one.vehicle == runner.vehicle and one.status == runner.status
    ]


def leaders(scene: Scene, side: Side, status: Status) -> list[Runner]:
    """The first member of each party with this status, earliest to leave first."""
    found = [
        one
        for one in scene.runners
        if one.side is side
        and one.status == status
        and not one.sheet.is_vehicle
        and party(scene, one)[0] is one
    ]
    return sorted(found, key=_left_as) if len(found) > 1 else found


def _left_as(runner: Runner) -> int:
    return runner.left_as


def set_status(scene: Scene, table: Table, runner: Runner, status: Status, event: str = "") -> None:
    """For a whole party, since flankers and screens count per vehicle."""
    order = 1 + max([other.left_as for other in scene.runners])
    for member in party(scene, runner):
        member.status, member.left_as, member.cancels = status, order, NOBODY
    if event and table.listening:
        table.tell(event, who=runner)
        tell_passengers(scene, table, runner)


def tell_passengers(scene: Scene, table: Table, runner: Runner) -> None:
    """What has just been told of one of a party holds for the others in the vehicle."""
    if others := [one for one in party(scene, runner) if one is not runner and one.sheet.is_person]:
        table.tell("aboard", who=others)


def unscreened_flankers(scene: Scene) -> list[Runner]:
    flankers = leaders(scene, QUARRY, "flanker")
    if not flankers:
        return flankers
    unassigned = 0
    for screen in leaders(scene, PURSUERS, "screen"):
        if screen.cancels != NOBODY and scene.runners[screen.cancels] in flankers:
            flankers.remove(scene.runners[screen.cancels])
        else:
            unassigned += 1
    return flankers[unassigned:]


def free_name(runners: list[Runner], wanted: str) -> str:
    name, number = wanted, 1
    while any(runner.name == name for runner in runners):
        number += 1
        name = f"{wanted} {number}"
    return name


def newcomer(scene: Scene, side: Side, kind: str, called: str) -> Runner:
    name = free_name(scene.runners, called or ("Ally" if kind == "armed" else "Angry local"))
    runner = Runner(len(scene.runners), name, side, scene.settings.sheets[kind], _NO_ITEMS)
    runner.came_as = [side.name, kind, called]
    return runner


def join(
    scene: Scene, table: Table, team: Team, kind: str, called: str = "", status: Status = "running"
) -> None:
    if len(scene.runners) >= MAX_RUNNERS:
        return
    runner = newcomer(scene, team.side, kind, called)
    scene.runners.append(runner)
    if status != "running":
        set_status(scene, table, runner, status)
    if table.listening:
        table.tell("joined" if status == "running" else "lurks", who=runner, side=team.side.name)


def make_primary(table: Table, team: Team, runner: Runner) -> None:
    team.primary = runner
    if table.listening:
        table.tell("new-primary", who=runner, side=team.side.name)
    cut_hand(table, team)


def pass_the_lead(scene: Scene, table: Table, team: Team) -> None:
    """To the next character who can take it. Those whom a card brought get no turn."""
    runners = scene.runners
    for offset in range(1, len(runners)):
        one = runners[(team.primary.id + offset) % len(runners)]
        is_a_member = one.side is team.side and one.sheet.kind == "character"
        if is_a_member and one.is_running() and one.pool > 0:
            make_primary(table, team, one)
            return


def cut_hand(table: Table, team: Team) -> None:
    if team.hand > team.hand_limit():
        team.hand = team.hand_limit()
        if table.listening:
            table.tell("hand-cut", who=team, hand=team.hand)


def take_out(scene: Scene, table: Table, runner: Runner, status: Status) -> None:
    """A vehicle takes everyone aboard with it."""
    if runner.sheet.is_vehicle and table.listening:
        tell_passengers(scene, table, runner)
    for member in party(scene, runner) if runner.sheet.is_vehicle else [runner]:
        member.status = status


def take_stock(scene: Scene, table: Table) -> None:
    """Apply what follows from harm, or from someone's leaving."""
    for runner in scene.runners:
        if runner.is_knocked_out() and runner.is_standing():
            if table.listening:
                table.tell("wrecked" if runner.sheet.is_vehicle else "incapacitated", who=runner)
            take_out(scene, table, runner, "down" if runner.side is QUARRY else "out")
    for runner in scene.runners:
        is_empty_vehicle = runner.sheet.is_vehicle and len(party(scene, runner)) == 1
        if is_empty_vehicle and runner.is_standing():
            runner.status = "out"
    for team in [scene.quarry, scene.pursuers]:
        if not scene.over and not team.primary.is_running():
            _replace_primary(scene, table, team)
        if team.primary.pool <= 0:
            scene.lose(team, "spent")
    if not scene.target.is_running():
        scene.target = scene.quarry.primary
        if table.listening and not scene.over:
            table.tell("new-target", who=scene.target)


def _replace_primary(scene: Scene, table: Table, team: Team) -> None:
    chosen = table.choose(NEW_PRIMARY, team) if people_running(scene, team.side) else NOBODY
    if chosen == NOBODY:
        scene.lose(team, "incapacitated")
    else:
        make_primary(table, team, scene.runners[chosen])


def _ask_who_leads(scene: Scene, team: Team) -> Prompt:
    people, pool = people_running(scene, team.side), scene.course.pool.title()
    skill = scene.course.skill.title()
    options = [Option.naming(one, f"{skill} {one.skill}, {pool} {one.pool}") for one in people]
    return Prompt(
        f"Who takes the lead for the {team.side.name}?",
        team.side.name,
        [one.name for one in scene.runners if one.side is team.side and one.sheet.is_person],
        [*options, Option("no one", "No one: end the chase", NOBODY, saved_as="nobody")],
        rule=f"Whoever is in the lead rolls their own {skill}, and risks their own {pool}.",
    )


NEW_PRIMARY: Final[Question[Team, int]] = Question("new-primary", _ask_who_leads)
