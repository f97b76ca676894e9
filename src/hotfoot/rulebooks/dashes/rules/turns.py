"""A runner's turn: the complication, the action, the move and their wind."""

from typing import Final, final

from mypy_extensions import i64

from hotfoot.engine.parts import QUARRY
from hotfoot.engine.prompts import Option, Prompt
from hotfoot.engine.story import percent
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.dashes.rules import rolls
from hotfoot.rulebooks.dashes.rules.complications import meet_complication
from hotfoot.rulebooks.dashes.rules.entering import resolve
from hotfoot.rulebooks.dashes.rules.harm import tire
from hotfoot.rulebooks.dashes.rules.rolls import FOR_WIND
from hotfoot.rulebooks.dashes.rules.state import MOVED, NAMED, TO_MOVE, Roll, Runner, Scene

WIND_DC: Final = 10
_CONSTITUTION: Final = NAMED["constitution"]
_CONSTITUTION_SAVE: Final = NAMED["constitution-save"]


@final
class Action:
    """So many Dashes, and perhaps something else that the table resolves."""

    def __init__(self, dashes: int, acts: bool = False) -> None:
        self.dashes: i64 = dashes
        self.acts = acts


ONLY_DASHES: Final = [Action(0), Action(1), Action(2)]
"""By their number."""


def take_turn(scene: Scene, table: Table, runner: Runner) -> None:
    scene.lost, scene.stopped = 0, False
    if scene.under_way and not runner.held:
        meet_complication(scene, table, runner)
    scene.under_way = True
    action = table.choose(ACTION, runner) if runner.is_running() else ONLY_DASHES[0]
    if action.acts and runner.is_running():
        if table.listening:
            table.tell("acted", who=runner)
        resolve(table, runner)
    if runner.is_running():
        dashes = min(action.dashes, most_dashes(scene, runner))
        _move(scene, table, runner, dashes)
        for _ in range(dashes):
            _test_wind(scene, table, runner)
    scene.trouble = None


def most_dashes(scene: Scene, runner: Runner) -> i64:
    if scene.stopped or runner.held:
        return 0
    return runner.sheet.most_dashes


def feet_with(scene: Scene, runner: Runner, dashes: i64) -> i64:
    if scene.stopped or runner.held:
        return 0
    return max(0, runner.speed() * (1 + dashes) - scene.lost)


def _move(scene: Scene, table: Table, runner: Runner, dashes: i64) -> None:
    feet = feet_with(scene, runner, dashes)
    runner.position += feet
    if table.listening and not scene.stopped:
        kind = "held-back" if runner.held else "moved"
        table.tell(kind, who=runner, dashes=dashes, feet=feet, to=runner.position)
    runner.held, runner.stage = False, MOVED


def wind_roll(scene: Scene) -> Roll:
    return _CONSTITUTION if scene.settings.old else _CONSTITUTION_SAVE


def _test_wind(scene: Scene, table: Table, runner: Runner) -> None:
    if runner.free_dashes:
        runner.free_dashes -= 1
    elif runner.is_running():
        scene.dc, scene.rival = WIND_DC, None
        if (
            not rolls.passes(scene, table, runner, wind_roll(scene), FOR_WIND)
            and runner.is_running()
        ):
            tire(scene, table, runner)


def _ask_for_action(scene: Scene, runner: Runner) -> Prompt:
    most = most_dashes(scene, runner)
    actions = [
        ("dash-twice", "Dash twice", ONLY_DASHES[2], most == 2),
        ("dash", "Dash", ONLY_DASHES[1], most > 0),
        ("run", "Run, without a Dash", ONLY_DASHES[0], most > 0),
        ("wait", "Wait", ONLY_DASHES[0], most == 0),
        ("dash-and-act", "Dash, and do something else", Action(1, acts=True), most == 2),
        ("act", "Attack, cast or do something else", Action(0, acts=True), not runner.held),
    ]
    options = [
        Option(key, label, action, _cost(scene, runner, action))
        for key, label, action, offered in actions
        if offered
    ]
    return Prompt(
        f"{runner.name} cannot move this turn." if most == 0 else f"What does {runner.name} do?",
        options=options,
        why=_standing(scene, runner),
        rule="A runner moves their speed, and as much again for each Dash. "
        + rolls.PURPOSES[FOR_WIND].rule,
        routine=runner.held or (most == 0 and not runner.hero),
    )


ACTION: Final[Question[Runner, Action]] = Question("action", _ask_for_action)


def _cost(scene: Scene, runner: Runner, action: Action) -> str:
    """As in "60 ft · uses a free Dash, leaving 3"."""
    feet, tests = feet_with(scene, runner, action.dashes), action.dashes - runner.free_dashes
    notes = [f"{feet} ft" if feet else "No ground gained"]
    if tests > 0:
        risk = 1 - rolls.ways_to_pass(scene, runner, wind_roll(scene), FOR_WIND, WIND_DC) / 400
        notes.append(f"{percent(risk)} risk of exhaustion{', twice' if tests > 1 else ''}")
    elif action.dashes:
        used = "a free Dash" if action.dashes == 1 else "2 free Dashes"
        notes.append(f"uses {used}, leaving {-tests}")
    elif feet and not action.acts:
        notes.append("saves your breath")
    if action.acts:
        notes.append("the Master says what comes of it")
    return " · ".join(notes)


def _standing(scene: Scene, runner: Runner) -> str:
    """As in "20 ft behind Thief, who has yet to move"."""
    other = scene.nearest_rival(runner)
    if other is None:
        return ""
    ahead, safety = runner.position - other.position, scene.settings.destination - runner.position
    where = f"{abs(ahead)} ft {'ahead of' if ahead > 0 else 'behind'}" if ahead else "Level with"
    moved = "has yet to move" if other.stage == TO_MOVE else "has moved"
    to_go = f" {safety} ft to safety." if runner.side is QUARRY and safety > 0 else ""
    return f"{where} {other.name}, who {moved}.{to_go}"
