"""What the Master may call for, and grant, when a player tries an idea."""

from dataclasses import replace
from functools import partial
from typing import Final

from hotfoot.engine.checks import Check, Difficulty
from hotfoot.engine.ideas import Effect, Ideas
from hotfoot.engine.skills import skill_title
from hotfoot.engine.table import Table
from hotfoot.rulebooks.obstacles.course import MAX_DELAY
from hotfoot.rulebooks.obstacles.rules.checks import check_of
from hotfoot.rulebooks.obstacles.rules.degrees import SUCCESS, degree_of
from hotfoot.rulebooks.obstacles.rules.moving import clear, score
from hotfoot.rulebooks.obstacles.rules.other_means import FAR_FETCHED
from hotfoot.rulebooks.obstacles.rules.state import Party, Runner, Scene
from hotfoot.rulebooks.obstacles.scenario import MAX_HERO_POINTS

_USUAL: Final = ("athletics", "acrobatics", "stealth", "perception", "diplomacy", "deception")


def _skills(scene: Scene) -> dict[str, str]:
    """The names by their keys, which no skill of a table's own can share with the engine's."""
    rolling = [one for one in scene.runners if one.hero or scene.party(one.side).rolls]
    own = sorted({name for one in rolling for name in one.sheet.skills})
    return {f"skill-{name.replace(' ', '-')}": name for name in (*_USUAL, *own)}


def _check(scene: Scene, runner: Runner, key: str, difficulty: Difficulty) -> Check:
    """It only works or fails, though a 20 or a 1 on the die still counts for a step."""
    dcs = scene.settings.level_dcs
    dc = dcs.get(difficulty, dcs["fair"] + FAR_FETCHED)
    approach = runner.sheet.approach(_skills(scene)[key], dc)
    return replace(
        check_of(approach),
        grades=("fail", "pass"),
        grade_of=lambda die: "pass" if degree_of(approach, die) >= SUCCESS else "fail",
        other_words={},
        failing=1,
    )


def _gain(points: int, scene: Scene, table: Table, runner: Runner) -> None:
    """A steady side has no points, so each one saves it a turn at its obstacle."""
    party = scene.party(runner.side)
    table.tell("gained-points", who=party, points=points)
    if party.rolls:
        score(scene, table, party, points)
    else:
        party.turns_here += points


def _get_past(scene: Scene, table: Table, runner: Runner) -> None:
    clear(scene, table, scene.party(runner.side), "cleared")


def _set_back(scene: Scene, table: Table, party: Party) -> None:
    if not party.rolls:
        party.turns_here = max(-MAX_DELAY, party.turns_here - 1)
    elif party.points:
        score(scene, table, party, -1)
    else:
        return
    table.tell("set-back", who=party)


def _hinder(scene: Scene, table: Table, runner: Runner) -> None:
    _set_back(scene, table, scene.pursuers if runner.side.first else scene.quarry)


def _blunder(scene: Scene, table: Table, runner: Runner) -> None:
    _set_back(scene, table, scene.party(runner.side))


def _hearten(scene: Scene, table: Table, runner: Runner) -> None:
    runner.hero_points = min(MAX_HERO_POINTS, runner.hero_points + 1)
    table.tell("heartened", who=runner)


def _lose_turn(scene: Scene, table: Table, runner: Runner) -> None:
    if runner.to_act:
        runner.to_act = False
        table.tell("lost-turn", who=runner)


def _gains(scene: Scene) -> list[Effect]:
    lost = "a point" if scene.quarry.rolls and scene.pursuers.rolls else "a turn or a point"
    hinder = Effect("hinder", f"The other side loses {lost}", _hinder)
    return [
        Effect("point", "Their side gains 1 point", partial(_gain, 1)),
        Effect("points", "Their side gains 2 points", partial(_gain, 2)),
        Effect("past", "Their side gets past the obstacle", _get_past),
        *[hinder] * (not scene.settings.against_the_clock),
        Effect("hero-point", "They earn a hero point", _hearten),
    ]


_COSTS: Final = (
    Effect("lost-point", "Their side loses 1 point", _blunder),
    Effect("lost-turn", "It uses up their turn, if they have one", _lose_turn),
)

IDEAS: Final = Ideas(
    skills=lambda scene: {key: skill_title(name) for key, name in _skills(scene).items()},
    check=_check,
    gains=_gains,
    costs=lambda scene: _COSTS,
)
