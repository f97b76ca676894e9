"""A round: each runner in order of DEX spends their actions."""

from hotfoot.engine.dealing import deal_out
from hotfoot.engine.parts import NOBODY
from hotfoot.engine.table import Table
from hotfoot.rulebooks.locations.rules import actions, grabs, moving
from hotfoot.rulebooks.locations.rules.actions import ACTION, WAIT, Action
from hotfoot.rulebooks.locations.rules.other_actions import do_something_else
from hotfoot.rulebooks.locations.rules.route import CLEAR
from hotfoot.rulebooks.locations.rules.setbacks import pay_debt, settle_crashes
from hotfoot.rulebooks.locations.rules.start import roll_speeds
from hotfoot.rulebooks.locations.rules.state import Runner, Scene


def play_round(scene: Scene, table: Table) -> None:
    if scene.round == 1 and scene.settings.dealer is not None:
        deal_out(scene, table, scene.settings.dealer)
    if scene.speeds_due:
        roll_speeds(scene, table)
    while not scene.over:
        runner = _next_to_act(scene)
        if runner is None:
            return
        _take_turn(scene, table, runner)


def _next_to_act(scene: Scene) -> Runner | None:
    first: Runner | None = None
    for runner in scene.runners:
        is_waiting = runner.acted_in != scene.round and runner.is_running()
        if is_waiting and (first is None or runner.sheet.rank > first.sheet.rank):
            first = runner
    return first


def _take_turn(scene: Scene, table: Table, runner: Runner) -> None:
    scene.active, runner.acted_in, runner.left = runner.id, scene.round, runner.actions
    pay_debt(runner)
    if table.listening and runner.left == 0:
        table.tell("lost-turn", who=runner)
    # Even a lost turn is asked about, since a round must have a question.
    while True:
        look_ahead(scene, table, runner)
        action = table.choose(ACTION, runner)
        _act(scene, table, runner, action)
        if scene.over:
            break
        if scene.crashes_due:
            settle_crashes(scene, table)
        if scene.speeds_due:
            roll_speeds(scene, table)
        if action is WAIT or runner.left == 0 or not runner.is_running():
            break
    scene.active, runner.left, runner.care, runner.grabbed = NOBODY, 0, 0, False


def look_ahead(scene: Scene, table: Table, runner: Runner) -> None:
    if actions.can_move(scene, runner) and scene.ahead_of(runner).kind != CLEAR:
        moving.describe(scene, table, runner.at + 1)


def _act(scene: Scene, table: Table, runner: Runner, action: Action) -> None:
    kind, number = action.kind, action.number
    if kind == actions.WAITING:
        return
    runner.left -= number if kind == actions.RUNNING else 1
    if kind == actions.GOING:
        moving.go_on(scene, table, runner, number)
    elif kind == actions.GRABBING:
        grabs.grab(scene, table, runner, scene.runners[number])
    elif kind == actions.TRIPPING:
        grabs.trip(scene, table, runner, scene.runners[number])
    elif kind == actions.RUNNING:
        moving.cross_clear_ground(scene, table, runner, number)
    elif kind == actions.FLAT_OUT:
        moving.go_flat_out(scene, table, runner, number)
    elif kind == actions.BREAKING:
        moving.break_barrier(scene, table, runner)
    elif kind == actions.STRIKING:
        moving.strike(scene, table, runner, number)
    elif kind == actions.TAKING_CARE:
        runner.care += 1
        if table.listening:
            table.tell("took-care", who=runner)
    else:
        do_something_else(scene, table, runner)
