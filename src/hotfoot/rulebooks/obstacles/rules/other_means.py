"""What a member may do in place of a listed check: improvise, help without a roll, or pass."""

from typing import Final

from hotfoot.engine.fields import Number
from hotfoot.engine.prompts import MASTER, Option, Prompt
from hotfoot.engine.skills import skill_title
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.obstacles.rules.checks import attempt
from hotfoot.rulebooks.obstacles.rules.moving import score
from hotfoot.rulebooks.obstacles.rules.state import Runner, Scene
from hotfoot.rulebooks.obstacles.wording import odds_of

REFUSED: Final = 0
"""The Master's ruling that it will not work. The member still has their turn."""
FAR_FETCHED: Final = 5
"""What it adds to a DC."""


def improvise(scene: Scene, table: Table, runner: Runner, skill: str) -> None:
    scene.approach = runner.sheet.approach(skill, 0)
    dc = table.choose(SET_DC, runner)
    if dc == REFUSED:
        table.tell("refused", who=runner)
    else:
        attempt(scene, table, runner.sheet.approach(skill, dc))


def usual_dc(scene: Scene, runner: Runner) -> int:
    """For an improvised check: that of the obstacle's hardest listed one."""
    return max(1, *scene.obstacle(scene.party(runner.side)).asks.dcs.values())


def _ask_for_dc(scene: Scene, runner: Runner) -> Prompt:
    skill, usual = scene.approach.skill, usual_dc(scene, runner)
    grades = {
        "usual": ("Fair", usual),
        "easy": ("Clever", usual - 2),
        "hard": ("Far-fetched", usual + FAR_FETCHED),
    }
    options = [
        Option(key, f"{label}: needs {dc}", dc, odds_of(runner.sheet.approach(skill, dc)))
        for key, (label, dc) in grades.items()
        if dc > 0
    ]
    options.append(Option("dc", "Another number", fields=[Number("dc", "Needs", 1, 199, usual)]))
    text = f"{runner.name} wants to try {skill_title(skill)}. How hard is it?"
    return _ruling(runner, text, options)


SET_DC: Final[Question[Runner, int]] = Question("set-dc", _ask_for_dc)


def help_out(scene: Scene, table: Table, runner: Runner) -> None:
    points = table.choose(VALUE_HELP, runner)
    table.tell("refused" if points == REFUSED else "helped", who=runner, points=points)
    if points != REFUSED:
        runner.to_act = False
        score(scene, table, scene.party(runner.side), points)


def _ask_about_help(scene: Scene, runner: Runner) -> Prompt:
    options = [
        Option("one", "1 point", 1, "It plainly helps"),
        Option("two", "2 points", 2, "It is just what this obstacle calls for"),
    ]
    return _ruling(runner, f"{runner.name} helps without a roll. What is it worth?", options)


VALUE_HELP: Final[Question[Runner, int]] = Question("value-help", _ask_about_help)


def _ruling(runner: Runner, text: str, options: list[Option]) -> Prompt:
    refusal = Option("no", "That will not work", REFUSED, f"{runner.name} chooses again")
    rule = "The Master rules on whatever the obstacle does not list."
    return Prompt(text, MASTER, options=[*options, refusal], rule=rule, reveals=[runner.name])


def pass_turn(scene: Scene, table: Table, runner: Runner) -> None:
    runner.to_act = False
    table.tell("sat-out", who=runner)
    score(scene, table, scene.party(runner.side), -1)
