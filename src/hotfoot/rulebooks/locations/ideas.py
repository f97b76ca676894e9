"""What the Master may call for, and grant, when a player tries an idea."""

from functools import partial
from typing import Final

from hotfoot.engine.checks import Check, Difficulty
from hotfoot.engine.ideas import Effect, Ideas
from hotfoot.engine.table import Table
from hotfoot.rulebooks.locations.from_place import DIFFICULTY
from hotfoot.rulebooks.locations.rules.actions import room_ahead
from hotfoot.rulebooks.locations.rules.moving import cross_clear_ground
from hotfoot.rulebooks.locations.rules.other_actions import give_help
from hotfoot.rulebooks.locations.rules.rolls import check_of
from hotfoot.rulebooks.locations.rules.route import LEVELS
from hotfoot.rulebooks.locations.rules.setbacks import lose_actions, wound
from hotfoot.rulebooks.locations.rules.state import Runner, Scene
from hotfoot.rulebooks.locations.rules.turns import look_ahead
from hotfoot.rulebooks.locations.skills import USUAL, key_of, title_of

_DAMAGE: Final = 2


def _skills(scene: Scene) -> dict[str, str]:
    """The names by their keys, which no skill of a table's own can share with the engine's."""
    own = sorted({name for one in scene.runners if one.hero for name in one.sheet.character.skills})
    return {f"skill-{key_of(name)}": name for name in (*USUAL, *own)}


def _check(scene: Scene, runner: Runner, key: str, difficulty: Difficulty) -> Check:
    """Easy and fair are both regular rolls, so a bonus die sets them apart."""
    skill, level = _skills(scene)[key], LEVELS.index(DIFFICULTY[difficulty])
    value = (
        runner.luck if skill == "luck" and runner.luck else runner.sheet.character.value_of(skill)
    )
    return check_of(title_of(skill), value, level, int(difficulty == "easy"))


def _mover(scene: Scene, runner: Runner) -> Runner:
    """What a passenger wins or loses goes to their driver."""
    return scene.runners[runner.sheet.driver] if runner.is_passenger() else runner


def _move_on(scene: Scene, table: Table, runner: Runner) -> None:
    """A pursuer is never carried past a quarry."""
    mover = _mover(scene, runner)
    if scene.started and room_ahead(scene, mover):
        mover.care = 0
        cross_clear_ground(scene, table, mover, 1)
        look_ahead(scene, table, mover)


def _help(scene: Scene, table: Table, runner: Runner) -> None:
    give_help(scene, table, _mover(scene, runner))


def _delay_rival(actions: int, scene: Scene, table: Table, runner: Runner) -> None:
    at = scene.where(runner)
    rivals = [one for one in scene.runners if one.side is not runner.side]
    if rivals := [one for one in rivals if one.sets_pace_for(one.side)]:
        lose_actions(table, min(rivals, key=lambda one: abs(one.at - at)), actions)


def _delay(actions: int, scene: Scene, table: Table, runner: Runner) -> None:
    lose_actions(table, _mover(scene, runner), actions)


_GAINS: Final = (
    Effect("ground", "They move on one location, for free", _move_on),
    Effect("delay", "The nearest rival loses 1 action", partial(_delay_rival, 1)),
    Effect("stall", "The nearest rival loses 3 actions", partial(_delay_rival, 3)),
    Effect("help", "Their next roll has a bonus die", _help),
)
_COSTS: Final = (
    Effect("delayed", "They lose 1 action", partial(_delay, 1)),
    Effect("stalled", "They lose 3 actions", partial(_delay, 3)),
    Effect("harm", f"They take {_DAMAGE} damage", partial(wound, damage=_DAMAGE)),
)

IDEAS: Final = Ideas(
    skills=lambda scene: {key: title_of(name) for key, name in _skills(scene).items()},
    check=_check,
    gains=lambda scene: _GAINS,
    costs=lambda scene: _COSTS,
)
