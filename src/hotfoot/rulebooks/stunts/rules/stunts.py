"""Rush, Obstruct and Shortcut."""

from dataclasses import replace
from functools import partial
from typing import Final

from mypy_extensions import i64

from hotfoot.engine.checks import roll_entry
from hotfoot.engine.fields import Many
from hotfoot.engine.prompts import Option, Prompt, Result
from hotfoot.engine.story import listed
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.stunts.rules.endings import check_survivors
from hotfoot.rulebooks.stunts.rules.grades import (
    FAIL,
    PARTIAL,
    risk_damage,
    rush_moves,
    shift_spaces,
)
from hotfoot.rulebooks.stunts.rules.moving import advance, likely_targets, shift
from hotfoot.rulebooks.stunts.rules.parties import Party
from hotfoot.rulebooks.stunts.rules.rolling import make_test, stakes
from hotfoot.rulebooks.stunts.rules.state import UNSET, Scene
from hotfoot.rulebooks.stunts.scenario import Ability


def perform(scene: Scene, table: Table, party: Party, stunt: Ability, actions: i64) -> None:
    scene.stunt = stunt
    scene.spent = actions
    if stunt == "rush":
        _rush(scene, table, party, actions)
    else:
        _obstruct_or_shortcut(scene, table, party, actions)
    scene.tester = 0
    scene.difficulty = UNSET


def _rush(scene: Scene, table: Table, party: Party, actions: i64) -> None:
    if table.listening:
        table.tell(
            "rushed", name=party, actions=actions, risk=scene.described, crew=party.teammates()
        )
    grade = make_test(scene, table, party)
    held_back = 1 if grade == PARTIAL else 0  # That last Move waits for the risk.
    advance(scene, table, party, (rush_moves(grade, actions) - held_back) * party.crew.move)
    if grade not in (FAIL, PARTIAL) or not party.in_play():
        return
    if table.listening:
        kind = "worst-risk" if grade == FAIL else "some-risk"
        crew = party.teammates()
        table.tell(kind, name=party, risk=scene.described, members=party.crew.size, crew=crew)
    _suffer(scene, table, party, grade)
    if held_back and party.in_play():
        advance(scene, table, party, party.crew.move)


def _suffer(scene: Scene, table: Table, party: Party, grade: i64) -> None:
    dice = scene.testing().risk
    if dice is None or not party.crew.mortal:
        return
    total = table.roll(dice, RISK, party)
    damage = risk_damage(grade, total)
    if table.listening:
        table.tell("risk-rolled", who=scene.testing(), total=total, dice=str(dice), damage=damage)
    for member in party.crew.members:
        if member.health:
            left = scene.health[member.id] = max(0, scene.health[member.id] - damage)
            if table.listening:
                table.tell("hurt", who=member, damage=damage, left=left)
    drop_the_fallen(scene, table, party)


def _ask_for_risk(scene: Scene, party: Party) -> Prompt:
    dice = scene.testing().risk
    assert dice is not None
    return Prompt(
        f"How badly is {party.title()} hurt?",
        entry=replace(roll_entry(dice), shown=partial(_damage_shown, str(dice))),
        about=[scene.testing().name],
        stakes=("The whole roll" if scene.grade == FAIL else "Half the roll")
        + " comes off health.",
        rule="Every member who has health takes the same damage, and is out at 0.",
    )


def _damage_shown(dice: str, total: int) -> Result:
    return Result(str(total), dice)


RISK: Final[Question[Party, int]] = Question("risk", _ask_for_risk)


def drop_the_fallen(scene: Scene, table: Table, party: Party) -> None:
    crew = party.crew
    for member in crew.members:
        if member.health and scene.health[member.id] == 0:
            party.crew = party.crew.without(member)
            if table.listening:
                table.tell("out", who=member)
    if party.crew is not crew:
        scene.tester = 0
        check_survivors(scene)


def _obstruct_or_shortcut(scene: Scene, table: Table, party: Party, actions: i64) -> None:
    targets = table.choose(TARGETS, party)
    if table.listening:
        _tell_attempt(scene, table, party, targets)
    spaces = shift_spaces(scene.settings, make_test(scene, table, party), actions)
    if spaces:
        shift(scene, table, targets, spaces if scene.stunt == "shortcut" else -spaces)


def _tell_attempt(scene: Scene, table: Table, party: Party, targets: list[int]) -> None:
    how = scene.described
    way = scene.settings.offers.way_through(how) if scene.stunt == "shortcut" else ""
    table.tell(
        scene.stunt,
        name=party,
        actions=scene.spent,
        targets=[scene.parties[index] for index in targets],
        how=how or None,
        way=way or None,
        crew=party.teammates(),
    )


def _ask_for_targets(scene: Scene, party: Party) -> Prompt:
    running = [one for one in scene.parties if one.running()]
    titles, keys = [one.title() for one in running], [one.key(scene) for one in running]
    usual = [scene.parties[index].title() for index in likely_targets(scene)]
    blank = Many("targets", "Who", titles, [one.index for one in running], usual, keys)
    text = f"Who does {party.title()} try to hold up?"
    if scene.stunt == "shortcut":
        text = f"Who takes {party.title()}'s shortcut?"
    return Prompt(
        text,
        options=[Option("targets", "Choose who", None, "usually " + listed(usual), [blank])],
        stakes=stakes(scene),
        rule="Pick everyone it would affect, friend or foe. Each gets the whole effect.",
        routine=len(running) == 1,
    )


TARGETS: Final[Question[Party, list[int]]] = Question("targets", _ask_for_targets)
"""Each party by its index."""
