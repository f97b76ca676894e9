"""How the panicked and the bold go on. Both leave grabs to the cunning tactics."""

from typing import Final, final

from hotfoot.engine.table import AnyQuestion, AnySubject
from hotfoot.engine.temperaments import ByTemperament
from hotfoot.rulebooks.locations.rules import moving
from hotfoot.rulebooks.locations.rules.actions import (
    ACTION,
    FLAT_OUT_BY_LOCATIONS,
    GO_BY_CHECK,
    Action,
    can_move,
    room_ahead,
)
from hotfoot.rulebooks.locations.rules.rolls import SPEND_LUCK
from hotfoot.rulebooks.locations.rules.route import BARRIER, CLEAR, HAZARD, Location
from hotfoot.rulebooks.locations.rules.setbacks import toughness
from hotfoot.rulebooks.locations.rules.state import Runner, Scene

_HARD: Final = 3
"""The most locations that a driver can cover with only one penalty die."""
_WORTH_A_TRY: Final = 0.25
"""With this chance of getting over a barrier, the bold do not stop to break it."""


@final
class Temperaments(ByTemperament):
    def panicked(self, scene: Scene, question: AnyQuestion, subject: AnySubject) -> object:
        action = _headlong(scene, subject) if question is ACTION else None
        if action is not None:
            return action
        return question is not SPEND_LUCK and self.cunning.choose(scene, question, subject)

    def bold(self, scene: Scene, question: AnyQuestion, subject: AnySubject) -> object:
        action = _pressing_on(scene, subject) if question is ACTION else None
        return self.cunning.choose(scene, question, subject) if action is None else action


def _reach(scene: Scene, runner: Runner) -> int:
    """The most locations that one action could usefully cover."""
    room = room_ahead(scene, runner) if can_move(scene, runner) else 0
    return min(room, max(1, moving.open_road(scene, runner)) if runner.is_driver() else 1)


def _headlong(scene: Scene, runner: Runner) -> Action | None:
    """Flat out, or else into a hazard with the first skill that it names."""
    far = _reach(scene, runner)
    if far > 1:
        return FLAT_OUT_BY_LOCATIONS[far]
    return GO_BY_CHECK[0] if far and scene.ahead_of(runner).kind == HAZARD else None


def _pressing_on(scene: Scene, runner: Runner) -> Action | None:
    """With their best skill and no care taken, unless a failure would likely put them out."""
    if not can_move(scene, runner) or scene.ahead_of(runner).kind == CLEAR:
        return None
    far, ahead = min(_HARD, _reach(scene, runner)), scene.ahead_of(runner)
    for step in range(1, far + 1):
        if _is_deadly(runner, scene.location(runner.at + step)):
            return None
    if far != 1:
        return FLAT_OUT_BY_LOCATIONS[far] if far else None
    check = moving.best_check(runner, ahead)
    if (
        ahead.kind == BARRIER
        and moving.chance_ahead(scene, runner, ahead.checks[check]) < _WORTH_A_TRY
    ):
        return None
    return GO_BY_CHECK[check]


def _is_deadly(runner: Runner, location: Location) -> bool:
    """Its average damage is enough to put them out."""
    dice = location.damage
    return dice is not None and dice.lowest + dice.highest >= 2 * toughness(runner)
