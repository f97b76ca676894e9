"""What a party can do with its actions, and what may come of each play."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from hotfoot.rulebooks.stunts.rules.actions import Action
from hotfoot.rulebooks.stunts.rules.attributes import best_dice
from hotfoot.rulebooks.stunts.rules.grades import (
    GRADES,
    PARTIAL,
    grade_of,
    risk_damage,
    rush_moves,
    shift_spaces,
)
from hotfoot.rulebooks.stunts.rules.parties import Crew, Party
from hotfoot.rulebooks.stunts.rules.state import UNSET, Scene, Settings

BITS: Final = 16
SURE: Final = 1 << BITS
"""Chances are whole numbers out of this, so that every build and machine agrees on them."""
UNHURT: Final = 0
"""In place of health, for a party that no risk can put out."""
OUT: Final = -1


@final
@mypyc_attr(acyclic=True)
class Outcome:
    def __init__(self, chance: i64, moved: i64, shifted: i64, health: i64) -> None:
        self.chance = chance
        self.moved = moved
        self.shifted = shifted
        """By an Obstruct or a Shortcut."""
        self.gain = moved + shifted
        self.health = health


def stamina(scene: Scene, party: Party) -> i64:
    """The damage that would put the whole party out."""
    most: i64 = UNHURT
    for member in party.crew.members:
        if member.health == 0:
            return UNHURT
        most = max(most, scene.health[member.id])
    return most


def roughly(health: i64) -> i64:
    """To three binary digits, so that a look ahead meets few different amounts."""
    step: i64 = 1
    while health >= 8 * step:
        step *= 2
    return (health + (step >> 1)) & -step


def best_margin(settings: Settings, crew: Crew, difficulty: int, less_risk: bool) -> int:
    """The member with the best average margin, perhaps less the average damage that they risk."""
    best = widest = 0
    for place in range(crew.size):
        member, dice = crew.members[place], best_dice(settings, crew, place, difficulty)
        margin = dice.lowest + dice.highest - 2 * (member.difficulty if difficulty == UNSET else 0)
        if less_risk and member.risk is not None:
            margin -= member.risk.lowest + member.risk.highest
        if place == 0 or margin > widest:
            best, widest = place, margin
    return best


@final
class Test:
    """The chance of each grade for one tester, and of each total of their risk."""

    def __init__(self, settings: Settings, crew: Crew, tester: int, difficulty: int) -> None:
        member, dice = crew.members[tester], best_dice(settings, crew, tester, difficulty)
        against = member.difficulty if difficulty == UNSET else difficulty
        ways = [0] * len(GRADES)
        for step, count in enumerate(dice.ways()):
            ways[grade_of(settings, dice.lowest + step, against)] += count
        self.tester = tester
        self.grades = _shares(ways)
        self.least_risk = 0 if member.risk is None else member.risk.lowest
        self.risks = [SURE] if member.risk is None else _shares(member.risk.ways())

    def survival(self, grade: i64, health: i64) -> tuple[i64, i64]:
        """The chance of standing after a Rush of that grade, and the usual health if so."""
        if health == UNHURT or grade > PARTIAL:
            return SURE, health
        chance: i64 = 0
        total: i64 = 0
        for step, share in enumerate(self.risks):
            left = health - risk_damage(grade, self.least_risk + step)
            if left > 0:
                chance += share
                total += share * left
        return chance, roughly((total + (chance >> 1)) // chance) if chance else OUT


def _shares(ways: list[int]) -> list[int]:
    total = sum(ways)
    shares = [count * SURE // total for count in ways]
    shares[shares.index(max(shares))] += SURE - sum(shares)
    return shares


@final
class Play:
    """A stunt, and then Moves of `moved` spaces with the actions left. With no test, only Moves."""

    def __init__(
        self, settings: Settings, test: Test | None, action: Action, move: i64, moved: i64
    ) -> None:
        self.action = action
        self.tester = 0 if test is None else test.tester
        self._settings = settings
        self._test = test
        self._move = move
        self._moved = moved
        self._unhurt = self._work_out(UNHURT)
        self._by_health: dict[int, list[Outcome]] = {}
        self.mean: i64 = sum([int(one.chance * one.gain) for one in self._unhurt])
        """The ground that it gains, times SURE."""
        self.most: i64 = self._unhurt[-1].gain

    def outcomes(self, health: i64) -> list[Outcome]:
        if health == UNHURT:
            return self._unhurt
        outcomes = self._by_health.get(health)
        if outcomes is None:
            outcomes = self._by_health[health] = self._work_out(health)
        return outcomes

    def _work_out(self, health: i64) -> list[Outcome]:
        test, spent, usual = self._test, self.action.amount, roughly(health)
        if test is None:
            return [Outcome(SURE, self._moved, 0, usual)]
        outcomes: list[Outcome] = []
        for grade in range(len(GRADES)):
            chance: i64 = test.grades[grade]
            if self.action.ability != "rush":
                shifted = shift_spaces(self._settings, grade, spent)
                outcomes.append(Outcome(chance, self._moved, shifted, usual))
                continue
            rushed = rush_moves(grade, spent) * self._move
            survives, left = test.survival(grade, health)
            standing = chance * survives >> BITS
            before_risk = rushed - self._move if grade == PARTIAL else rushed
            outcomes.append(Outcome(chance - standing, before_risk, 0, OUT))
            outcomes.append(Outcome(standing, rushed + self._moved, 0, roughly(left)))
        return [one for one in outcomes if one.chance]
