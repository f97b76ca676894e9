"""Percentile rolls: levels of success, bonus and penalty dice, fumbles and Luck."""

from dataclasses import replace
from functools import partial
from itertools import accumulate
from typing import Final

from hotfoot.engine.chance import HIGHEST, LOWEST, Dice
from hotfoot.engine.checks import Check
from hotfoot.engine.prompts import Option, Prompt
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.locations.rules.route import (
    CRITICAL,
    EXTREME,
    FAILURE,
    HARD,
    LEVELS,
    REGULAR,
    SHARES,
    target,
)
from hotfoot.rulebooks.locations.rules.state import LUCK, MOST_DICE, Runner, Scene
from hotfoot.rulebooks.locations.skills import key_of, title_of
from hotfoot.rulebooks.locations.wording import SUCCESSES, share_of

_DICE: Final = [
    Dice([100] * (1 + abs(extra)), 0, LOWEST if extra > 0 else HIGHEST, False, True)
    for extra in range(-MOST_DICE, MOST_DICE + 1)
]
_AT_MOST: Final[list[list[float]]] = [
    [ways / 10 ** (1 + len(dice.sides)) for ways in accumulate([0, *dice.ways()])] for dice in _DICE
]
_FUMBLE: Final = "fumble"
_PASSING: Final = list(LEVELS[1:])


def level_of(roll: int, value: int) -> int:
    if roll == 1:
        return CRITICAL
    if roll > value or roll == 100:
        return FAILURE
    return EXTREME if 5 * roll <= value else HARD if 2 * roll <= value else REGULAR


def chance(value: int, level: int, dice: int) -> float:
    return _AT_MOST[dice + MOST_DICE][target(value, level)]


def net_dice(runner: Runner, extra: int) -> int:
    """Bonus dice less penalty dice."""
    is_damaged = runner.is_driver() and 2 * runner.build <= runner.sheet.build
    return max(-MOST_DICE, min(MOST_DICE, extra + runner.helped - int(is_damaged)))


def _is_fumble(runner: Runner, roll: int) -> bool:
    return roll == 100 or (
        roll >= 96 and target(runner.value(runner.skill), runner.difficulty) < 50
    )


def roll(
    table: Table,
    question: Question[Runner, int],
    runner: Runner,
    skill: int,
    difficulty: int = REGULAR,
    extra: int = 0,
) -> None:
    """It sets the runner's `level`."""
    runner.skill, runner.difficulty, runner.only_stated = skill, difficulty, False
    runner.dice = net_dice(runner, extra)
    runner.helped = 0  # First, so that a die won while this roll is open is kept for the next.
    runner.rolled = table.roll(_DICE[runner.dice + MOST_DICE], question, runner)
    runner.level = level_of(runner.rolled, runner.value(skill))


def luck_cost(runner: Runner, level: int) -> int:
    return runner.rolled - runner.value(runner.skill) // SHARES[level]


def reaches(table: Table, runner: Runner, level: int, to_win: str) -> bool:
    """Has their roll this level? If not, a hero is told what it wins, and may spend Luck."""
    if runner.level >= level:
        return True
    if runner.luck == 0 or not _luck_can_buy(runner, level):
        return False
    runner.wanted, runner.to_win = level, to_win
    if not table.choose(SPEND_LUCK, runner):
        return False
    cost = luck_cost(runner, level)
    runner.luck -= cost
    runner.rolled -= cost
    runner.level = level
    if table.listening:
        table.tell("spent-luck", who=runner, points=cost, luck=runner.luck)
    return True


def _luck_can_buy(runner: Runner, level: int) -> bool:
    if level > EXTREME or runner.skill == LUCK or runner.only_stated:
        return False
    cost = luck_cost(runner, level)
    return cost <= runner.luck and cost < runner.rolled and not _is_fumble(runner, runner.rolled)


def _ask_about_luck(scene: Scene, runner: Runner) -> Prompt:
    cost = luck_cost(runner, runner.wanted)
    gain = f"Makes it {SUCCESSES[runner.wanted]}, leaving {runner.luck - cost} Luck"
    return Prompt(
        f"Does {runner.name} spend Luck?",
        options=[
            Option("keep", "Keep the roll", False, f"It stays {SUCCESSES[runner.level]}"),
            Option("luck", f"Spend {cost} Luck", True, gain),
        ],
        why=f"Rolled {runner.rolled} on {skill_of(scene, runner, runner.skill)}, and needs"
        f" {runner.rolled - cost} or less.",
        stakes=runner.to_win,
        rule="Each point of Luck takes 1 off the roll. It cannot mend a fumble or buy a critical.",
    )


SPEND_LUCK: Final[Question[Runner, bool]] = Question("luck", _ask_about_luck)


def tell_roll(scene: Scene, table: Table, kind: str, runner: Runner, **facts: object) -> None:
    if runner.is_running():
        table.tell(
            kind,
            who=runner,
            skill=key_of(scene.settings.skills[runner.skill]),
            value=runner.value(runner.skill),
            roll=None if runner.only_stated else runner.rolled,
            dice=runner.dice or None,
            level=runner.level,
            fumble=_is_fumble(runner, runner.rolled) or None,
            **facts,
        )


def skill_of(scene: Scene, runner: Runner, skill: int) -> str:
    """As in "Climb 40"."""
    return f"{title_of(scene.settings.skills[skill])} {runner.value(skill)}"


def _grade(runner: Runner, roll: int) -> str:
    level = level_of(roll, runner.value(runner.skill))
    return _FUMBLE if _is_fumble(runner, roll) else LEVELS[level]


def _only_stated(id: int, scene: Scene, table: Table) -> None:
    scene.runners[id].only_stated = True


def check_of(title: str, value: int, needs: int, dice: int) -> Check:
    """It passes at the level that it needs."""
    reason = share_of(f"{title} {value}", needs)
    return Check(_DICE[dice + MOST_DICE], target(value, needs), reason=reason, under=True)


def roll_prompt(
    scene: Scene, runner: Runner, needs: int, text: str, stakes: str, rule: str
) -> Prompt:
    """For the roll that the runner is making."""
    title = title_of(scene.settings.skills[runner.skill])
    plain = check_of(title, runner.value(runner.skill), needs, runner.dice)
    check = replace(
        plain,
        grades=[_FUMBLE, *LEVELS],
        grade_of=partial(_grade, runner),
        # Where more is needed, "success" could mean a regular one or a good enough one.
        other_words={"pass": LEVELS[REGULAR]} if needs == REGULAR else {},
        failing=1 + needs,
    )
    entry, act = check.entry, partial(_only_stated, runner.id)
    stated = [
        replace(one, label=f"{one.key} success" if one.key in _PASSING else one.label, act=act)
        for one in entry.instead
    ]
    entry = replace(entry, instead=stated, samples=[one.label for one in stated])
    return replace(check.prompt(text, stakes, rule), entry=entry, why=plain.why)
