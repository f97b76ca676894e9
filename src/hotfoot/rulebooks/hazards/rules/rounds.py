"""A round: deal, declare, run, close."""

from typing import Final, Literal

from mypy_extensions import i64

from hotfoot.engine.prompts import Option, Prompt
from hotfoot.engine.table import CAUGHT, ESCAPED, Question, Table
from hotfoot.rulebooks.hazards.plain_words import tries
from hotfoot.rulebooks.hazards.rules.cards import TOP_SPEED
from hotfoot.rulebooks.hazards.rules.dealing import deal, declare, first_to_declare
from hotfoot.rulebooks.hazards.rules.gunfight import first_gun, open_fire
from hotfoot.rulebooks.hazards.rules.runners import Team
from hotfoot.rulebooks.hazards.rules.state import CLEAR_GROUND, Scene, empty_trail
from hotfoot.rulebooks.hazards.rules.teams import pass_the_lead
from hotfoot.rulebooks.hazards.rules.trail import pursuers_move, quarry_moves


def play_round(scene: Scene, table: Table) -> None:
    if scene.settings.take_turns and scene.round > 1:
        pass_the_lead(scene, table, scene.quarry)
        pass_the_lead(scene, table, scene.pursuers)
    deal(scene, table, scene.quarry)
    deal(scene, table, scene.pursuers)
    first = first_to_declare(scene, table)
    declare(table, first)
    declare(table, scene.other(first))
    _run(scene, table)
    if not scene.over:
        close(scene, table)


def _run(scene: Scene, table: Table) -> None:
    quarry, pursuers = scene.quarry, scene.pursuers
    step: i64
    for step in range(1, TOP_SPEED + 1):
        if not (quarry.moving(step) or pursuers.moving(step)):
            return
        scene.step = step
        quarry_moved = _runs_on(scene, table, quarry)
        if quarry_moved:
            quarry_moves(scene, table)
        pursuers_moved = _runs_on(scene, table, pursuers)
        if pursuers_moved:
            pursuers_move(scene, table)
        if scene.over:
            return
        if quarry_moved and quarry.speed >= step:
            quarry.covered += 1
            scene.gap += 1
        if pursuers_moved and pursuers.speed >= step:
            pursuers.covered += 1
            scene.gap -= 1
        check_distance(scene)
        if scene.over:
            return


def _runs_on(scene: Scene, table: Table, team: Team) -> bool:
    if scene.over or not team.moving(scene.step):
        return False
    choice = table.choose(STEP, team)
    if choice != "run":
        _break_stride(scene, table, team, choice)
    return team.moving(scene.step) and not scene.over


def _break_stride(scene: Scene, table: Table, team: Team, choice: str) -> None:
    if choice == "halt":
        halt(table, team)
    elif choice == "open-fire" and (shooter := first_gun(scene, team.side)):
        open_fire(scene, table, shooter)


def _ask_to_run_on(scene: Scene, team: Team) -> Prompt:
    may_halt = team.moving(scene.step) and (scene.step > 1 or not team.is_quarry)
    options = [Option("run", "Keep going", None, "1 more length, and whatever is in the way")]
    if may_halt:
        options.append(Option("halt", "Stop for this round", None, "safe, but no more ground"))
    if first_gun(scene, team.side):
        options.append(Option("open-fire", "Open fire", unlisted=True))
    ahead = None if team.is_quarry or not scene.trail else scene.trail[0]
    # Halting is worth a question only when there is nothing left to meet a card with.
    exposed = team.hand == 0 and may_halt and ahead is not CLEAR_GROUND
    return Prompt(
        f"Does {team.primary.name} keep going?",
        options=options,
        why=f"Length {scene.step} at speed {team.speed}, with {tries(team.hand)} left."
        + (f" Next: {ahead.seen_as(ahead.card).name}." if ahead else ""),
        stakes="With no tries left, you fail anything that needs a roll." if exposed else "",
        rule="After any obstacle, either side may stop for the round, and keep the ground it made.",
        routine=not exposed,
    )


STEP: Final[Question[Team, Literal["run", "halt", "open-fire"]]] = Question("step", _ask_to_run_on)


def halt(table: Table, team: Team) -> None:
    """A card already being faced is still resolved, and its unit covered."""
    team.halted = True
    if table.listening:
        table.tell("halted", who=team)


def check_distance(scene: Scene) -> None:
    if scene.gap <= 0:
        scene.end(CAUGHT, "range")
    elif scene.gap >= scene.escape:
        scene.end(ESCAPED, "distance")
    elif 0 < scene.destination <= scene.quarry.covered:
        scene.end(ESCAPED, "destination")


def _clear_trail(scene: Scene) -> None:
    trail, scene.trail = scene.trail, empty_trail()
    for laid in trail:
        if laid.scene:
            scene.trail.append(laid)


def close(scene: Scene, table: Table) -> None:
    if table.listening:
        table.tell("closed", range=scene.gap, was=scene.range)
    scene.range = scene.gap
    if scene.trail:
        _clear_trail(scene)
    scene.action_deck.shuffle()
    scene.step = 0
    scene.facing = CLEAR_GROUND
    scene.quarry.speed = scene.pursuers.speed = 0
    scene.quarry.halted = scene.pursuers.halted = False
    for runner in scene.runners:
        runner.has_shot = False
