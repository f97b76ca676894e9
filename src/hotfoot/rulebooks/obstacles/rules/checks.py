"""A member's check, and the hero point that rerolls it."""

from dataclasses import replace
from typing import Final

from hotfoot.engine.checks import Check
from hotfoot.engine.prompts import Option, Prompt
from hotfoot.engine.skills import skill_title
from hotfoot.engine.story import count
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.obstacles.rules.degrees import (
    CRITICAL_FAILURE,
    D20,
    DEGREES,
    SUCCESS,
    degree_of,
    key_of,
    points_after,
)
from hotfoot.rulebooks.obstacles.rules.moving import score
from hotfoot.rulebooks.obstacles.rules.state import Approach, Runner, Scene
from hotfoot.rulebooks.obstacles.wording import odds_of, progress

RULE: Final = (
    "Reach the number for 1 point, or beat it by 10 for 2. Miss it by 10 and the side loses 1. A 20"
    " on the die makes the result one step better, and a 1 one step worse."
)
_WORTH: Final = ("Loses 1 point", "Scores nothing", "Scores 1 point", "Scores 2 points")
_STAKES: Final = "A success scores 1, a critical success 2, and a critical failure loses 1."
_OTHER_WORDS: Final = {
    "fail": "failure",
    "pass": "success",
    "critical": "critical success",
    **dict.fromkeys(["crit fail", "critical fail", "crit failure", "fumble"], "critical failure"),
}


def attempt(scene: Scene, table: Table, approach: Approach) -> None:
    runner = scene.runners[approach.runner]
    party = scene.party(runner.side)
    scene.approach, scene.attempted, scene.die = approach, party.obstacle, 0
    scene.die = die = _roll(scene, table, runner)
    if _is_moot(scene, runner):
        return
    wants = (
        _may_reroll(scene, runner) and table.choose(REROLL, runner) and _may_reroll(scene, runner)
    )
    if wants:
        runner.hero_points -= 1
        runner.rerolls += 1
        if table.listening:
            table.tell("rerolled", who=runner, left=runner.hero_points)
        die = _roll(scene, table, runner)
    counts = not _is_moot(scene, runner)
    runner.to_act = False
    if counts:
        score(scene, table, party, degree_of(approach, die))


def _is_moot(scene: Scene, runner: Runner) -> bool:
    """While the check was open, the Master took away their turn or its obstacle."""
    return not runner.to_act or scene.party(runner.side).obstacle != scene.attempted


def _roll(scene: Scene, table: Table, runner: Runner) -> int:
    die = table.roll(D20, CHECK, runner)
    if table.listening and not _is_moot(scene, runner):
        approach = scene.approach
        table.tell(
            key_of(degree_of(approach, die)),
            who=runner,
            skill=approach.skill,
            total=table.if_rolled(die + approach.modifier),
            natural=table.if_rolled(die) if die in (1, 20) else None,
            difficulty=approach.dc,
        )
    return die


def check_of(approach: Approach) -> Check:
    return Check(
        D20,
        approach.dc,
        [(skill_title(approach.skill), approach.modifier)],
        grades=DEGREES,
        grade_of=lambda die: key_of(degree_of(approach, die)),
        other_words=_OTHER_WORDS,
        failing=2,
    )


def _ask_for_check(scene: Scene, runner: Runner) -> Prompt:
    party, rolls = scene.party(runner.side), "rerolls" if scene.die else "rolls"
    text = f"{runner.name} {rolls} {skill_title(scene.approach.skill)}."
    stakes = f"{progress(scene, party)}. {_STAKES}"
    prompt = check_of(scene.approach).prompt(text, stakes, RULE)
    return replace(prompt, routine=_is_moot(scene, runner))


CHECK: Final[Question[Runner, int]] = Question("check", _ask_for_check)


def points_with(scene: Scene, runner: Runner, die: int) -> int:
    """The side's, if the check is made with that die."""
    party = scene.party(runner.side)
    return points_after(party.points, degree_of(scene.approach, die), scene.needed(party))


def _may_reroll(scene: Scene, runner: Runner) -> bool:
    if runner.hero_points == 0 or _is_moot(scene, runner):
        return False
    return points_with(scene, runner, 20) > points_with(scene, runner, scene.die)


def _ask_to_reroll(scene: Scene, runner: Runner) -> Prompt:
    degree, party = degree_of(scene.approach, scene.die), scene.party(runner.side)
    result, held = key_of(degree).replace("-", " "), count(runner.hero_points, "hero point")
    return Prompt(
        f"A {result}. Does {runner.name} spend a hero point?",
        options=[
            Option("keep", f"Keep the {result}", False, _WORTH[degree - CRITICAL_FAILURE]),
            Option("reroll", "Spend it, and roll again", True, odds_of(scene.approach)),
        ],
        why=f"{runner.name} has {held}.",
        stakes=f"{progress(scene, party)}, before this roll. A new roll stands, even if worse.",
        rule="A hero point rerolls a check once. The new roll stands, even if it is worse.",
        routine=degree >= SUCCESS or not _may_reroll(scene, runner),
    )


REROLL: Final[Question[Runner, bool]] = Question("hero-point", _ask_to_reroll)
