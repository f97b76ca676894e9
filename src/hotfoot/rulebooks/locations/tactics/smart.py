"""Tactics that weigh each way on by the actions that it is expected to cost."""

from typing import Final

from hotfoot.engine.parts import PURSUERS, QUARRY
from hotfoot.rulebooks.locations.rules import grabs, moving, rolls
from hotfoot.rulebooks.locations.rules.actions import (
    BREAK,
    FLAT_OUT_BY_LOCATIONS,
    GO_BY_CHECK,
    GRAB_BY_ID,
    RUN_BY_LOCATIONS,
    TAKE_CARE,
    WAIT,
    Action,
    can_take_care,
    room_ahead,
)
from hotfoot.rulebooks.locations.rules.route import BARRIER, CLEAR, HAZARD, Location
from hotfoot.rulebooks.locations.rules.setbacks import DAMAGE_PER_BUILD, toughness
from hotfoot.rulebooks.locations.rules.state import Runner, Scene
from hotfoot.rulebooks.locations.tactics.plain import Plain

_LOST_ACTIONS: Final = 2.0
"""The mean of 1d3."""
_DROPPING_OUT: Final = 12.0
"""What an even chance of it is taken to cost, in actions."""
_MARGIN: Final = 2.0
"""How much quicker breaking must be for a quarry, whose best hope is often a lucky roll."""
_FAIR_CHANCE: Final = 1 / 3
"""With more than this of getting past a barrier, nobody stops to break it."""
_HORIZON: Final = 10
"""How many locations ahead a driver plans."""
_MEANWHILE: Final = 3
"""How many more locations a quarry is taken to cover before a pursuer draws level."""
_SMALL_CHANGE: Final = 15
"""The most Luck to spend on a roll that decides no catch."""


class Smart(Plain):
    def __init__(self) -> None:
        self._costs = [0.0] * (_HORIZON + 1)

    def act(self, scene: Scene, runner: Runner) -> Action:
        if runner.side is PURSUERS and _must_wait_for_a_fall(scene):
            return super().act(scene, runner)
        room = room_ahead(scene, runner)
        if room == 0:
            quarry = None if runner.grabbed else grabs.first_in_reach(scene, runner)
            if quarry is not None:
                return GRAB_BY_ID[quarry.id]
            if not _can_head_off(scene, runner):
                return WAIT
        ahead = scene.ahead_of(runner)
        if ahead.kind == CLEAR and not runner.is_driver():
            far = moving.clear_ground(scene, runner, min(runner.left, room))
            return RUN_BY_LOCATIONS[far] if far > 1 else GO_BY_CHECK[0]
        if ahead.kind == BARRIER and _is_worth_breaking(scene, runner, ahead):
            return BREAK
        if can_take_care(scene, runner) and _is_worth_care(scene, runner, ahead):
            return TAKE_CARE
        hurries = runner.is_driver() and room > 1 and not _should_hang_back(scene, runner)
        far = self._best_distance(scene, runner, room) if hurries else 1
        return (
            FLAT_OUT_BY_LOCATIONS[far] if far > 1 else GO_BY_CHECK[moving.best_check(runner, ahead)]
        )

    def spends_luck(self, scene: Scene, runner: Runner) -> bool:
        """Luck is wanted after the chase too."""
        if runner.side is PURSUERS and _must_wait_for_a_fall(scene):
            return False
        decides_a_catch = scene.active >= 0 and scene.runners[scene.active].grabbed
        return decides_a_catch or rolls.luck_cost(runner, runner.wanted) <= _SMALL_CHANGE

    def _best_distance(self, scene: Scene, driver: Runner, room: int) -> int:
        """Works back from the horizon, finding the actions still needed from each location."""
        end, costs, best = min(room, _HORIZON), self._costs, 1
        costs[end] = 0.0
        for start in range(end - 1, -1, -1):
            best, costs[start] = 1, self._cost_of_move(scene, driver, start, 1)
            for far in range(2, min(moving.FLAT_OUT, end - start) + 1):
                first = scene.location(driver.at + start + 1)
                if BARRIER in (first.kind, scene.location(driver.at + start + far).kind):
                    break
                cost = self._cost_of_move(scene, driver, start, far)
                if cost <= costs[start]:
                    best, costs[start] = far, cost
        return best

    def _cost_of_move(self, scene: Scene, driver: Runner, start: int, far: int) -> float:
        cost, going = 1.0, 1.0
        for step in range(start + 1, start + far + 1):
            location = scene.location(driver.at + step)
            if location.kind == HAZARD:
                extra = (driver.care if step == 1 else 0) - moving.penalty_for(far)
                fails = going * (1 - _chance(driver, location, extra))
                cost += _cost_of_failing(scene, driver, location, fails) + fails * self._costs[step]
                going -= fails
        return cost + going * self._costs[start + far]


def _must_wait_for_a_fall(scene: Scene) -> bool:
    """The pursuers cannot hold all the quarry, so haste would end their hope of catching all."""
    spare_hands, last = 0, scene.goal
    for one in scene.runners:
        if one.sets_pace_for(PURSUERS):
            spare_hands += one.sheet.captives - one.holding
        elif one.sets_pace_for(QUARRY):
            spare_hands, last = spare_hands - 1, min(last, one.at)
    if spare_hands >= 0 or any(one.fate == "escaped" for one in scene.runners):
        return False
    return any(scene.location(at).damage is not None for at in range(last + 1, scene.goal + 1))


def _should_hang_back(scene: Scene, runner: Runner) -> bool:
    return runner.side is PURSUERS and (_is_doomed(scene, runner) or _quarry_will_fall(scene))


def _is_doomed(scene: Scene, runner: Runner) -> bool:
    """A pursuer who will likely drop out before the catch had better let the quarry do so first."""
    gets_through, last = 1.0, min(scene.goal, runner.at + room_ahead(scene, runner) + _MEANWHILE)
    for at in range(runner.at + 1, last + 1):
        location = scene.location(at)
        if location.kind == HAZARD and location.damage is not None:
            gets_through *= 1 - _danger(runner, location) * (1 - _chance(runner, location, 0))
    return gets_through < 0.5


def _quarry_will_fall(scene: Scene) -> bool:
    """The route will likely do the pursuers' work, so haste would only take them into it too."""
    for one in scene.runners:
        if one.sets_pace_for(QUARRY) and _harm_ahead(scene, one) < 1.5 * toughness(one):
            return False
    return True


def _harm_ahead(scene: Scene, runner: Runner) -> float:
    """The damage that the rest of the route does on average."""
    harm = 0.0
    for at in range(runner.at + 1, scene.goal + 1):
        location = scene.location(at)
        dice = location.damage
        if dice is not None and location.kind != CLEAR:
            chance = _chance(runner, location, 0)
            failures = (1 - chance) / chance if location.kind == BARRIER else 1 - chance
            harm += failures * (dice.lowest + dice.highest) / 2
    return harm


def _can_head_off(scene: Scene, pursuer: Runner) -> bool:
    """After a miss, spare actions can go on the next location, if the quarry must come to it."""
    ahead = scene.ahead_of(pursuer)
    if ahead.kind == BARRIER or ahead.number == scene.goal or not pursuer.grabbed:
        return False
    is_here = False
    for one in scene.runners:
        if one.at > pursuer.at and one.sets_pace_for(QUARRY):
            return False  # From there they would go after this one, and leave the other behind.
        if grabs.is_in_reach(pursuer, one):
            is_here = True
            if one.owed >= one.actions:
                return False
    return is_here and _risk(pursuer, ahead) == 0


def _chance(runner: Runner, location: Location, extra: int) -> float:
    value = runner.value(location.checks[moving.best_check(runner, location)])
    return rolls.chance(value, location.difficulty, rolls.net_dice(runner, extra))


def _risk(runner: Runner, location: Location) -> float:
    """Roughly the chance that its damage puts them out."""
    dice = location.damage
    if dice is None:
        return 0.0
    worse = dice.highest - toughness(runner) + 1
    return max(0.0, min(1.0, worse / (dice.highest - dice.lowest + 1)))


def _is_last_step(scene: Scene, runner: Runner, location: Location) -> bool:
    return runner.side is QUARRY and location.number == scene.goal


def _danger(runner: Runner, location: Location) -> float:
    """The risk, or the share of a vehicle's build that it would take, since that also adds up."""
    dice = location.damage
    if dice is None or not runner.is_driver():
        return _risk(runner, location)
    build_lost = (dice.lowest + dice.highest - DAMAGE_PER_BUILD) / (2 * DAMAGE_PER_BUILD)
    return max(_risk(runner, location), min(1.0, build_lost / runner.build))


def _cost_of_failing(scene: Scene, runner: Runner, hazard: Location, chance: float) -> float:
    """Dropping out is charged by its odds, since a slim hope is all the more worth keeping."""
    lost = 0.0 if _is_last_step(scene, runner, hazard) else _LOST_ACTIONS
    out = chance * _danger(runner, hazard)
    return chance * lost + _DROPPING_OUT * out / max(0.01, 1 - out)


def _is_worth_care(scene: Scene, runner: Runner, hazard: Location) -> bool:
    hasty = _cost_of_failing(scene, runner, hazard, 1 - _chance(runner, hazard, runner.care))
    careful = _cost_of_failing(scene, runner, hazard, 1 - _chance(runner, hazard, runner.care + 1))
    return hasty - careful > (0.0 if _is_last_step(scene, runner, hazard) else 1.0)


def _cost_of_trying(runner: Runner, barrier: Location) -> float:
    tries = 1 / _chance(runner, barrier, 0)
    dice = barrier.damage
    if dice is None or runner.is_driver():
        return tries
    harm = (tries - 1) * (dice.lowest + dice.highest) / 2 / runner.hp
    return tries + min(1.0, harm * harm) * _DROPPING_OUT


def _cost_of_breaking(runner: Runner, barrier: Location) -> float:
    """With the action that then goes on."""
    if not runner.is_driver():
        return 1 + max(1.0, (barrier.hp + 0.67) / 2)
    if barrier.hp // 2 >= toughness(runner):
        return 2 * _DROPPING_OUT * _DROPPING_OUT
    holds = 1 - moving.chance_to_break(runner, barrier.hp)
    return 2 + 2 * _DROPPING_OUT * holds / max(0.01, 1 - holds)


def _is_worth_breaking(scene: Scene, runner: Runner, barrier: Location) -> bool:
    if barrier.hp == 0 or _chance(runner, barrier, 0) > _FAIR_CHANCE:
        return False
    trying, breaking = _cost_of_trying(runner, barrier), _cost_of_breaking(runner, barrier)
    if runner.side is PURSUERS:
        return breaking < trying and not _should_hang_back(scene, runner)
    if trying <= _MARGIN * breaking:
        return False
    # The quarry would also spare every pursuer the delay, and the chance of a bad fall.
    return barrier.number == scene.goal or all(
        _chance(one, barrier, 0) >= 0.5 for one in scene.runners if one.sets_pace_for(PURSUERS)
    )
