"""What may be done beside a question, by a member of a side or by the Master."""

import re
from collections.abc import Iterator
from dataclasses import replace

from hotfoot.engine.edits import BY_THE_MASTER, SIDE, Edits, blanks_for, by_one_of
from hotfoot.engine.fates import GAVE_UP
from hotfoot.engine.fields import Field, One, Text
from hotfoot.engine.parts import SIDES
from hotfoot.engine.prompts import Option
from hotfoot.engine.skills import skill_title
from hotfoot.engine.table import AnyQuestion, Listing, Table
from hotfoot.errors import IllegalAnswer, quoted
from hotfoot.rulebooks.obstacles.course import SKILLS
from hotfoot.rulebooks.obstacles.rules import endings
from hotfoot.rulebooks.obstacles.rules.checks import CHECK, REROLL
from hotfoot.rulebooks.obstacles.rules.moving import settle
from hotfoot.rulebooks.obstacles.rules.other_means import help_out, improvise, pass_turn
from hotfoot.rulebooks.obstacles.rules.rounds import STEADY, TURN
from hotfoot.rulebooks.obstacles.rules.state import Runner, Scene, enlist
from hotfoot.rulebooks.obstacles.scenario import NO_WINNER, Member


def _between_turns(scene: Scene, question: AnyQuestion) -> bool:
    return question is TURN or question is STEADY


def _may_edit(scene: Scene, question: AnyQuestion) -> bool:
    """Not while a side is at a fork, or the Master has a question of their own to answer."""
    return question in (TURN, STEADY, CHECK, REROLL)


def asides(scene: Scene, question: AnyQuestion, subject: object) -> Iterator[Option]:
    if not _between_turns(scene, question):
        return
    if ready := [one for one in scene.runners if one.to_act]:
        yield _improvising(ready)
        for option in by_one_of(ready, "assist", "Help without a roll", help_out):
            yield replace(option, detail="Uses your turn: a spell or an item, for 1 or 2 points.")
        for option in by_one_of(ready, "pass", "Pass", pass_turn):
            yield replace(option, detail="Uses your turn, and your side loses 1 point.")
    running = [one for one in scene.runners if one.is_running()]
    yield from by_one_of(running, "give-up", "Give up", _give_up)


def _improvising(ready: list[Runner]) -> Option:
    def act(scene: Scene, table: Table, runner: int, skill: str) -> None:
        try:
            name = SKILLS.read(skill)
        except ValueError as error:
            raise IllegalAnswer(f"With: {error}") from None
        improvise(scene, table, scene.runners[runner], name)

    def skills_of(runners: list[Runner]) -> One:
        skills = sorted({*SKILLS.known, *(name for one in runners for name in one.sheet.skills)})
        return One("skill", "With", [skill_title(name) for name in skills], keys=skills, free=True)

    who = One.among("runner", "Who", ready, actor=True)
    fields = [replace(who, then={one.name: skills_of([one]) for one in ready}), skills_of(ready)]
    detail = "Uses your turn: roll a skill that is not listed, for points."
    return Option("improvise", "Try another way", None, detail, fields, act, who.choices)


def _give_up(scene: Scene, table: Table, runner: Runner) -> None:
    endings.give_up(scene, table, runner)
    settle(scene, table, GAVE_UP)


def _blanks(scene: Scene) -> list[Field]:
    side = replace(SIDE, choices=["quarry"]) if scene.settings.against_the_clock else SIDE
    skills = Text("skills", "Skills, as in Athletics +7, Will +5", "", limit=1000)
    return [side, skills, *blanks_for(Member, "hero_points")]


def _listing(scene: Scene, side: str, skills: str, **keys: object) -> Listing:
    totals = {}
    for entry in filter(None, map(str.strip, re.split("[,;]", skills))):
        if not (match := re.fullmatch(r"(.*?[^\W\d])[\s:=]*([-+−–]?\s*\d+%?)", entry)):
            raise IllegalAnswer(f"Skills: {quoted(entry)} needs a name and a total, as in Will +5.")
        totals[match[1]] = match[2]
    return side, keys | {"skills": totals}


def _outcomes(scene: Scene) -> list[str]:
    either = [endings.victory(scene, party) for party in (scene.pursuers, scene.quarry)]
    return either + [NO_WINNER] * scene.settings.race


EDITS = Edits(
    allowed=_may_edit,
    settle=lambda scene, table: settle(scene, table, BY_THE_MASTER),
    enlist=lambda scene, side, member: enlist(scene, SIDES[side], member),
    blanks=_blanks,
    listing=_listing,
    remove=endings.remove,
    outcomes=_outcomes,
)
