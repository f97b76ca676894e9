"""A stunt's test: who makes it, with what, against what, and how well it goes."""

from dataclasses import replace
from typing import Final

from mypy_extensions import i64

from hotfoot.engine.chance import Dice
from hotfoot.engine.checks import Check
from hotfoot.engine.fields import Number
from hotfoot.engine.prompts import AUTO, MASTER, Option, Prompt
from hotfoot.engine.story import percent
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.stunts.rules.attributes import best_dice, ranked
from hotfoot.rulebooks.stunts.rules.grades import GRADES, grade_of
from hotfoot.rulebooks.stunts.rules.parties import Party
from hotfoot.rulebooks.stunts.rules.state import UNSET, Scene
from hotfoot.rulebooks.stunts.scenario import MAX_DIFFICULTY
from hotfoot.rulebooks.stunts.stakes import in_full, the_risk

_TAKEN_KEYS: Final = (AUTO, "difficulty", "end", "narrate")
"""The other answers while an attribute is picked. Some games have an attribute called End."""


def make_test(scene: Scene, table: Table, party: Party) -> i64:
    """Gives the grade."""
    if party.crew.size > 1:
        scene.tester = table.choose(TESTER, party)
    attribute: i64 = 0
    if scene.testing().attributes:
        attribute = scene.attribute = table.choose(ATTRIBUTE, party)
    scene.difficulty = table.choose(DIFFICULTY, party)
    dice = party.crew.dice(scene.tester, attribute)
    total = table.roll(dice, TEST, party)
    scene.grade = grade_of(scene.settings, total, scene.difficulty)
    if table.listening:
        table.tell(
            GRADES[scene.grade],
            who=party.crew.members,
            tester=scene.testing(),
            attribute=attribute_used(scene) or None,
            total=table.if_rolled(total),
            dice=str(dice),
            difficulty=scene.difficulty,
        )
    scene.attribute = UNSET
    return scene.grade


def attribute_now(scene: Scene) -> int:
    """The tester's best, until they pick one."""
    if scene.attribute != UNSET:
        return scene.attribute
    return _best_first(scene)[0] if scene.testing().attributes else 0


def attribute_used(scene: Scene) -> str:
    """Empty for a tester who has none."""
    names = scene.testing().attributes
    return names[attribute_now(scene)] if names else ""


def _best_first(scene: Scene) -> list[int]:
    return ranked(scene.settings, scene.active.crew, scene.tester, scene.difficulty)


def check(scene: Scene) -> Check:
    """The active party's test, as things stand."""
    return _check_with(scene, scene.active.crew.dice(scene.tester, attribute_now(scene)))


def _check_with(scene: Scene, dice: Dice) -> Check:
    target = scene.difficulty_now()
    return Check(
        dice,
        target,
        grades=GRADES,
        grade_of=lambda total: GRADES[grade_of(scene.settings, total, target)],
    )


def stakes(scene: Scene) -> str:
    grades = in_full(scene, check(scene))
    return f"{the_risk(scene)} {grades}" if scene.stunt == "rush" else grades


def difficulty_blank(scene: Scene) -> Number:
    return Number(
        "difficulty", "The roll needs at least", 0, MAX_DIFFICULTY, scene.difficulty_now()
    )


def _ask_who_tests(scene: Scene, party: Party) -> Prompt:
    crew = party.crew
    places = [scene.tester] + [place for place in range(crew.size) if place != scene.tester]
    dice = [str(best_dice(scene.settings, crew, n, scene.difficulty)) for n in range(crew.size)]
    return Prompt(
        f"Who rolls for {party.title()}?",
        options=[Option(f"member-{n + 1}", crew.members[n].name, n, dice[n]) for n in places],
        rule="One member rolls all their dice, and each of the others lends one die.",
        routine=True,
    )


def _ask_for_attribute(scene: Scene, party: Party) -> Prompt:
    tester, options = scene.testing(), []
    for place in _best_first(scene):
        test = _check_with(scene, party.crew.dice(scene.tester, place))
        detail = f"{test.dice} · {percent(test.chance or 0)} to succeed"
        name, by_place = tester.attributes[place], f"attribute-{place + 1}"
        key = by_place if name.casefold() in _TAKEN_KEYS else name
        options.append(Option(key, name, place, detail, saved_as=by_place))
    return Prompt(
        f"What does {tester.name} rely on for the {scene.stunt.title()}?",
        party.side.name,
        [tester.name],
        options,
        why=f"The roll needs {check(scene).needs}.",
        stakes=stakes(scene),
        rule="Pick the one that fits how you do it. The Master may change the difficulty to suit.",
        routine=len(options) == 1,
        reveals=party.crew.names(),
    )


def _with_attribute(scene: Scene) -> str:
    return f" with {attribute_used(scene)}" if scene.testing().attributes else ""


def _ask_for_test(scene: Scene, party: Party) -> Prompt:
    name, margin = scene.testing().name, scene.settings.grade_margin
    rule = (
        f"Add up the dice. Reaching the number needed is a partial success, {margin} over is"
        f" a full one, and {2 * margin} over is critical."
    )
    text = f"{name} rolls for the {scene.stunt.title()}{_with_attribute(scene)}."
    prompt = check(scene).prompt(text, stakes(scene), rule)
    return replace(
        prompt, side=party.side.name, who=[name], about=[name], reveals=party.crew.names()
    )


def _ask_how_hard(scene: Scene, party: Party) -> Prompt:
    return replace(
        _ask_for_test(scene, party),
        text=f"How hard is {scene.testing().name}'s {scene.stunt.title()}{_with_attribute(scene)}?",
        side=MASTER,
        who=[],
        options=[Option("difficulty", "Set the difficulty", fields=[difficulty_blank(scene)])],
        entry=None,
        routine=True,
    )


TESTER: Final[Question[Party, int]] = Question("tester", _ask_who_tests)
"""A place in the party."""
ATTRIBUTE: Final[Question[Party, int]] = Question("attribute", _ask_for_attribute)
"""A place among the tester's."""
DIFFICULTY: Final[Question[Party, int]] = Question("difficulty", _ask_how_hard)
TEST: Final[Question[Party, int]] = Question("test", _ask_for_test)
