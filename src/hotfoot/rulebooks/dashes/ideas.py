"""What the Master may call for, and grant, when a player tries an idea."""

from functools import partial
from typing import Final

from hotfoot.engine.checks import Check, Difficulty
from hotfoot.engine.ideas import Effect, Ideas
from hotfoot.engine.skills import ABILITIES
from hotfoot.engine.table import Table
from hotfoot.rulebooks.dashes.from_place import DCS
from hotfoot.rulebooks.dashes.rules import exhaustion
from hotfoot.rulebooks.dashes.rules.entering import give_edge, hold, shift
from hotfoot.rulebooks.dashes.rules.harm import tire
from hotfoot.rulebooks.dashes.rules.rolls import D20, DISADVANTAGE, check_with
from hotfoot.rulebooks.dashes.rules.state import MAX_FREE_DASHES, NAMED, Roll, Runner, Scene

_FEET: Final = 15
_USUAL: Final = ("athletics", "acrobatics", "stealth", "perception", "persuasion", "deception")
_NOT_IN_THE_CHASE: Final = -1
"""For the number of a roll that only an idea calls for."""


def _rolls(scene: Scene) -> dict[str, Roll]:
    own = sorted({name for one in scene.runners if one.hero for name in one.sheet.skills})
    rolls = [Roll(_NOT_IN_THE_CHASE, name) for name in (*_USUAL, *own, *ABILITIES.values())]
    return {roll.key: NAMED.get(roll.key, roll) for roll in rolls}


def _check(scene: Scene, runner: Runner, key: str, difficulty: Difficulty) -> Check:
    """Advantage that they hold is kept for their next roll of the chase itself."""
    roll, sheet = NAMED.get(key) or _rolls(scene)[key], runner.sheet
    own = sheet.modifiers[roll.number] if key in NAMED else sheet.skills.get(roll.name, 0)
    is_weary = exhaustion.gives_disadvantage(sheet.old, runner.exhaustion, roll.is_save)
    return check_with(runner, roll.title, own, DISADVANTAGE if is_weary else D20, DCS[difficulty])


def _slow_rival(scene: Scene, table: Table, runner: Runner) -> None:
    if rival := scene.nearest_rival(runner):
        shift(scene, table, rival, -_FEET)


def _hold_rival(scene: Scene, table: Table, runner: Runner) -> None:
    if rival := scene.nearest_rival(runner):
        hold(scene, table, rival)


def _second_wind(scene: Scene, table: Table, runner: Runner) -> None:
    runner.free_dashes = min(MAX_FREE_DASHES, runner.free_dashes + 1)
    table.tell("second-wind", who=runner)


_GAINS: Final = (
    Effect("ground", f"They gain {_FEET} ft", partial(shift, feet=_FEET)),
    Effect("slow", f"The nearest rival loses {_FEET} ft", _slow_rival),
    Effect("hold", "The nearest rival loses a turn", _hold_rival),
    Effect("advantage", "Their next roll has advantage", partial(give_edge, edge="advantage")),
    Effect("wind", "They get one more free Dash", _second_wind),
)
_COSTS: Final = (
    Effect("lost-ground", f"They lose {_FEET} ft", partial(shift, feet=-_FEET)),
    Effect(
        "disadvantage", "Their next roll has disadvantage", partial(give_edge, edge="disadvantage")
    ),
    Effect("exhaustion", "They gain a level of exhaustion", tire),
)

IDEAS: Final = Ideas(
    skills=lambda scene: {key: roll.title for key, roll in _rolls(scene).items()},
    check=_check,
    gains=lambda scene: _GAINS,
    costs=lambda scene: _COSTS,
)
