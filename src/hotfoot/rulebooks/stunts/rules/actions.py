"""What a party does with its turn."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from hotfoot.engine.checks import Check
from hotfoot.engine.fields import Field, Number, One, Text
from hotfoot.engine.prompts import Option, Prompt
from hotfoot.engine.story import count, percent
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.stunts.offers import blank, usual
from hotfoot.rulebooks.stunts.rules.moving import advance
from hotfoot.rulebooks.stunts.rules.rolling import attribute_used, check
from hotfoot.rulebooks.stunts.rules.state import UNSET, Scene
from hotfoot.rulebooks.stunts.rules.stunts import perform
from hotfoot.rulebooks.stunts.scenario import Ability
from hotfoot.rulebooks.stunts.stakes import in_brief


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Action:
    """A Move of so many spaces, or a stunt with so many actions."""

    def __init__(self, ability: Ability, amount: i64) -> None:
        self.ability = ability
        self.amount = amount

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Action):
            return False
        return other.ability == self.ability and other.amount == self.amount


END_TURN: Final = Action("move", 0)
CARRY_ON: Final = Action("move", -1)
"""The turn goes on, after something that these rules only log."""


def spend_actions(scene: Scene, table: Table) -> None:
    scene.actions = scene.settings.actions
    scene.last_member = None
    while scene.actions > 0 and not scene.over and scene.active.in_play():
        action = table.choose(ACTION, None)
        party = scene.active  # The Master may have given the turn to another.
        party.acted = True
        if action is END_TURN:
            if table.listening and party.in_play() and scene.actions == scene.settings.actions:
                table.tell("waited", name=party)
            break
        if action is CARRY_ON:
            continue
        if action.ability == "move":
            scene.actions -= (action.amount + party.crew.move - 1) // party.crew.move
            advance(scene, table, party, action.amount)
        else:
            scene.actions -= action.amount
            perform(scene, table, party, action.ability, action.amount)
    scene.actions = scene.tester = 0
    scene.difficulty = UNSET


def _ask_for_action(scene: Scene, nobody: None) -> Prompt:
    party, least = scene.active, scene.settings.stunt_actions
    if not party.in_play():
        passing = [Option("done", "End the turn", END_TURN)]
        return Prompt("The turn passes.", party.side.name, options=passing, about=[], routine=True)
    test, tester = check(scene), scene.testing()
    rolled = f"{attribute_used(scene)}, {test.dice}" if tester.attributes else str(test.dice)
    why = f"For a stunt, {tester.name} needs {test.needs} on {rolled}: {percent(test.chance or 0)}."
    done = Option("done", "End the turn", END_TURN, f"{count(scene.actions, 'action')} unused")
    return Prompt(
        f"What does {party.title()} do with {count(scene.actions, 'action')}?",
        party.side.name,
        party.crew.names(),
        [*_abilities(scene, test), done],
        why=why if scene.actions >= least else "",
        stakes=_aim(scene),
        rule=f"A Move takes 1 action and no roll. A stunt takes {least} or more and a roll: Rush to"
        " go faster at a risk, Obstruct to set rivals back, or take a Shortcut to bring friends on."
        " The higher the roll, the more spaces.",
    )


def _aim(scene: Scene) -> str:
    party = scene.active
    if party.role == "supporter":
        return f"{party.title()} does not run, but can help or hinder those who do."
    if party.role == "racer":
        return f"The finish is {count(party.position, 'space')} away."
    if party.role == "quarry":
        return f"Be {count(scene.shake, 'space')} ahead as a round ends to get away."
    gap = f"{count(party.position, 'space')} ahead" if party.position else "within reach"
    needed = f"{count(scene.capture, 'pursuer')} within reach as a round ends"
    return f"The quarry is {gap}. A catch takes {needed}."


ACTION: Final[Question[None, Action]] = Question("action", _ask_for_action)


def _abilities(scene: Scene, test: Check) -> list[Option]:
    left, move, runs = scene.actions, scene.active.crew.move, scene.active.role != "supporter"
    stunts: list[Ability] = ["rush", "obstruct", "shortcut"] if runs else ["obstruct", "shortcut"]
    sure = f"gain {count(left * move, 'space')}, with no roll and no risk"
    options = [Option("move", "Move", Action("move", left * move), sure)] * runs
    offered = scene.settings.offers.in_round(scene.round)
    for actions in range(left, scene.settings.stunt_actions - 1, -1):
        for stunt in stunts:
            # Earlier versions took nothing from the place.
            entries = [] if scene.older_version else offered[stunt]
            described = blank(stunt, entries, scene.active.index)
            options.append(_stunt(scene, test, stunt, actions, described))
    if runs and left * move > 1:
        detail = f"1 action for each {count(move, 'space')}"
        spaces = Number("spaces", "Spaces", 1, left * move, move)
        options.append(Option("step", "Move part of the way", _step, detail, [spaces]))
    blanks: list[Field] = [Text("what", "What", "", 200), Number("actions", "Actions", 0, left, 1)]
    detail = "the Master decides what comes of it"
    return [*options, Option("other", "Do something else", CARRY_ON, detail, blanks, _other)]


def _stunt(scene: Scene, test: Check, stunt: Ability, actions: int, how: One | Text) -> Option:
    key, label = str(stunt), stunt.title()
    if actions < scene.actions:
        key, label = (
            f"{key}-{actions}",
            f"{label}, keeping {count(scene.actions - actions, 'action')}",
        )
    detail = in_brief(scene, test, stunt, actions, usual(how))
    return Option(key, label, Action(stunt, actions), detail, [how], _describe)


def _step(spaces: int) -> Action:
    return Action("move", spaces)


def _describe(scene: Scene, table: Table, risk: str = "", how: str = "") -> None:
    scene.described = risk or how


def _other(scene: Scene, table: Table, what: str, actions: int) -> None:
    scene.actions -= actions
    party = scene.active
    table.tell("other", name=party, what=what, actions=actions, crew=party.teammates())
