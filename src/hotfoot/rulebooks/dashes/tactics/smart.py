"""A sensible way to play: take no Dash that gains nothing, and spend inspiration where it tells."""

from typing import Final, final

from hotfoot.engine.parts import PURSUERS, QUARRY, Side
from hotfoot.rulebooks.dashes.rules import exhaustion, rolls
from hotfoot.rulebooks.dashes.rules.complications import INSPIRATION, may_inspire
from hotfoot.rulebooks.dashes.rules.grabs import LET_GO, can_reach
from hotfoot.rulebooks.dashes.rules.state import TO_MOVE, Roll, Runner, Scene, Trouble
from hotfoot.rulebooks.dashes.rules.turns import feet_with, most_dashes
from hotfoot.rulebooks.dashes.tactics.plain import Plain

_EVEN: Final = 200
"""Of the 400 ways that a roll can go."""


@final
class Smart(Plain):
    def dashes(self, scene: Scene, runner: Runner) -> int:
        most, enough = most_dashes(scene, runner), _far_enough(scene, runner)
        if most > runner.free_dashes and _is_nearly_spent(runner):
            most = runner.free_dashes
        for dashes in range(most):
            if runner.position + feet_with(scene, runner, dashes) >= enough:
                return dashes
        return most

    def approach(self, scene: Scene, runner: Runner, trouble: Trouble) -> int:
        if may_inspire(runner, trouble) and (trouble.stop or trouble.prone):
            if not trouble.checks:
                return INSPIRATION
            best = self.best_of(scene, runner, trouble.checks)
            # In 2024 it can wait until the roll has failed.
            if scene.settings.old and _ways(scene, runner, best) <= _EVEN:
                return INSPIRATION
        return super().approach(scene, runner, trouble)

    def best_of(self, scene: Scene, runner: Runner, rolls: list[Roll]) -> Roll:
        """In 2014, exhaustion gives disadvantage on checks sooner than on saves."""
        best = rolls[0]
        for roll in rolls:
            if roll is not best and _ways(scene, runner, roll) > _ways(scene, runner, best):
                best = roll
        return best

    def grab(self, scene: Scene, pursuer: Runner) -> int:
        """The foremost within reach, since those behind can be caught later."""
        if _is_short_handed(scene):
            return super().grab(scene, pursuer)
        best: Runner | None = None
        for one in scene.runners:
            if can_reach(pursuer, one) and (best is None or one.position > best.position):
                best = one
        return LET_GO if best is None else best.id

    def reroll(self, scene: Scene, runner: Runner) -> bool:
        trouble = scene.trouble
        if scene.purpose == rolls.FOR_TROUBLE and trouble is not None:
            return trouble.stop
        if scene.purpose == rolls.TO_BREAK_FREE:
            return not _is_best_caught(scene, runner)
        return scene.purpose != rolls.FOR_WIND or runner.side is PURSUERS


def _ways(scene: Scene, runner: Runner, roll: Roll) -> int:
    return rolls.ways_to_pass(scene, runner, roll, rolls.FOR_TROUBLE, scene.dc)


def _is_nearly_spent(runner: Runner) -> bool:
    """One more level of exhaustion would put them out."""
    return exhaustion.speed_at(runner.sheet.old, runner.base_speed, runner.exhaustion + 1) == 0


def _is_best_caught(scene: Scene, quarry: Runner) -> bool:
    """Others are ahead, and a captor has to stop chasing them."""
    first = scene.foremost(QUARRY)
    return first is not None and first.position > quarry.position


def _is_short_handed(scene: Scene) -> bool:
    """The pursuers cannot hold all the quarry, so they catch all only if some drop out."""
    spare_hands = 0
    for one in scene.runners:
        if one.is_running():
            spare_hands += one.sheet.captives - one.holding if one.side is PURSUERS else -1
    return spare_hands < 0


def _far_enough(scene: Scene, runner: Runner) -> int:
    """Where to end the turn so that going further would gain nothing."""
    if runner.side is PURSUERS:
        return _furthest(scene, QUARRY)
    away = _furthest(scene, PURSUERS) + scene.settings.escape
    return min(away, scene.settings.destination or away)


def _furthest(scene: Scene, side: Side) -> int:
    """That any of this side can be when the round ends."""
    furthest = -(10**9)
    for one in scene.runners:
        if one.runs_for(side):
            to_come = one.speed() * (1 + one.sheet.most_dashes) if one.stage == TO_MOVE else 0
            furthest = max(furthest, one.position + to_come)
    return furthest
