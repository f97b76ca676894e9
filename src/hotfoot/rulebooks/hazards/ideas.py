"""The terms in which the Master rules on a player's idea."""

from dataclasses import dataclass, replace
from typing import Final

from hotfoot.engine.checks import Check, Difficulty
from hotfoot.engine.ideas import NO_CHECK, REFUSED, Effect, Ideas
from hotfoot.engine.prompts import Entry, Result
from hotfoot.engine.table import Table
from hotfoot.rulebooks.hazards.from_place import GRADE_TN
from hotfoot.rulebooks.hazards.plain_words import lengths, tries, what_it_takes
from hotfoot.rulebooks.hazards.rules.cards import TRAITS, Skill
from hotfoot.rulebooks.hazards.rules.consequences import drain
from hotfoot.rulebooks.hazards.rules.rounds import check_distance
from hotfoot.rulebooks.hazards.rules.runners import Runner, Team
from hotfoot.rulebooks.hazards.rules.state import Scene
from hotfoot.rulebooks.hazards.wording import thing

_MOST_OWN_SKILLS: Final = 8
_SPEED_AT_REST: Final = 3
"""Stands in for the speed of a side that has none, so that waiting makes no idea easier."""
_GROUND: Final = 2
_TRIES: Final = 2
_WEAR: Final = 3


@dataclass(frozen=True, kw_only=True)
class _SkillCheck(Check):
    """Worded as the rulebook's other checks are, and not in dice notation."""

    named: str
    skill: Skill

    @property
    def why(self) -> str:
        return what_it_takes(self.target or 0, self.named, self.skill, reason=self.reason)

    @property
    def entry(self) -> Entry:
        return replace(
            super().entry,
            hint=f"Roll {self.skill}, adding a new roll to each top face. Type each die, the best,"
            " or how it went (fail, pass).",
            shown=lambda roll: Result(str(roll), str(self.skill), needs=self.needs),
        )


def _skills(scene: Scene) -> dict[str, str]:
    usual = [scene.course.skill, *TRAITS]
    own: dict[str, str] = {}
    for runner in sorted(scene.runners, key=lambda one: not one.hero):
        for name in runner.sheet.skill_names:
            if name.casefold() not in (*usual, NO_CHECK, REFUSED) and len(own) < _MOST_OWN_SKILLS:
                own.setdefault(name.casefold(), name)
    return {usual[0]: thing(usual[0])} | own | {trait: thing(trait) for trait in TRAITS}


def _check(scene: Scene, runner: Runner, key: str, difficulty: Difficulty) -> Check:
    skill = runner.sheet.shooting if key == "shooting" else runner.skill_named(key)
    if key == scene.course.skill:
        skill = runner.skill
    base, speed = GRADE_TN[difficulty], scene.team(runner.side).speed or _SPEED_AT_REST
    reason = f"{difficulty} {base} + speed {speed}"
    return _SkillCheck(
        skill.dice(), base + speed, reason=reason, named=_skills(scene)[key], skill=skill
    )


def _advance(scene: Scene, table: Table, team: Team, units: int) -> None:
    covered = 0
    # Nobody is caught while out of sight.
    while covered < units and not scene.over:
        if not team.is_quarry and scene.gap == 1 and scene.out_of_sight():
            break
        covered += 1
        team.covered += 1
        scene.gap += 1 if team.is_quarry else -1
        check_distance(scene)
    if covered:
        table.tell("gained-ground", who=team, units=covered)


def _change_hand(table: Table, team: Team, by: int) -> None:
    """Told even if it changes nothing, since a full or empty hand may be a secret."""
    team.hand = max(0, min(team.hand + by, team.hand_limit()))
    table.tell("gained-cards" if by > 0 else "lost-cards", who=team, hand=team.hand)


def _ours(scene: Scene, runner: Runner) -> Team:
    return scene.team(runner.side)


def _theirs(scene: Scene, runner: Runner) -> Team:
    return scene.other(scene.team(runner.side))


def _gains(scene: Scene) -> list[Effect]:
    return [
        Effect(
            "ground",
            f"Their side gains {lengths(_GROUND)}",
            lambda scene, table, who: _advance(scene, table, _ours(scene, who), _GROUND),
        ),
        Effect(
            "cards",
            f"Their side gets back up to {tries(_TRIES)}",
            lambda scene, table, who: _change_hand(table, _ours(scene, who), _TRIES),
        ),
        Effect(
            "hinder",
            f"The other side loses {tries(_TRIES)}",
            lambda scene, table, who: _change_hand(table, _theirs(scene, who), -_TRIES),
        ),
        Effect(
            "wear",
            f"The other side loses {_WEAR} {scene.course.pool.title()}",
            lambda scene, table, who: drain(scene, table, _theirs(scene, who), _WEAR),
        ),
    ]


def _costs(scene: Scene) -> list[Effect]:
    return [
        Effect(
            "lose-ground",
            f"The other side gains {lengths(1)}",
            lambda scene, table, who: _advance(scene, table, _theirs(scene, who), 1),
        ),
        Effect(
            "lose-card",
            f"Their side loses {tries(1)}",
            lambda scene, table, who: _change_hand(table, _ours(scene, who), -1),
        ),
        Effect(
            "tire",
            f"Their side loses {_WEAR} {scene.course.pool.title()}",
            lambda scene, table, who: drain(scene, table, _ours(scene, who), _WEAR),
        ),
    ]


IDEAS: Final = Ideas(skills=_skills, check=_check, gains=_gains, costs=_costs)
