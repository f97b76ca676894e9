"""Meeting a card with another skill or an item, which needs the Master's consent."""

from typing import Final

from hotfoot.engine.fields import Field, One, Text
from hotfoot.engine.prompts import MASTER, Option, Prompt
from hotfoot.engine.table import Question, Table
from hotfoot.errors import IllegalAnswer
from hotfoot.rulebooks.hazards.notation import read_skill
from hotfoot.rulebooks.hazards.rules.cards import TRAITS
from hotfoot.rulebooks.hazards.rules.runners import Team
from hotfoot.rulebooks.hazards.rules.state import Scene
from hotfoot.rulebooks.hazards.wording import thing


def other_means(scene: Scene) -> list[Option]:
    who = [one.name for one in scene.facer.voices(scene)]
    skill = _which_skill(scene, "Which skill", None)
    return [
        Option("skill", "Use another skill", fields=[skill], act=_ask_for_skill, who=who),
        Option("item", "Use an item", fields=[_which_item(scene)], act=_ask_for_item, who=who),
    ]


def _which_item(scene: Scene) -> Field:
    items = list(dict.fromkeys(scene.facer.primary.items))
    if not items:
        return Text("item", "Which item")
    # A key is not a keycard, so an item is taken as it is typed.
    names = [thing(one) for one in items]
    return One("item", "Which item", names, keys=items, free=True, completes=False)


def _skills(scene: Scene) -> dict[str, str]:
    """What the side facing a card could check with, by key. A user's own keeps its spelling."""
    names = [scene.course.skill, scene.facing.card.skill, *scene.facer.primary.sheet.skill_names]
    return {name.casefold(): name for name in [*names, *TRAITS] if name}


def _which_skill(scene: Scene, label: str, usual: str | None) -> One:
    skills = _skills(scene)
    names = [thing(one) for one in skills.values()]
    return One("skill", label, names, usual, keys=list(skills), free=True)


def _use_skill(scene: Scene, table: Table, skill: str, dice: str = "") -> None:
    try:
        scene.stated_skill = read_skill(dice) if dice else None
    except ValueError as error:
        raise IllegalAnswer(f"{error}.") from None
    scene.using = skill.casefold() or None
    table.tell("other-skill", who=scene.facer, skill=_skills(scene).get(skill, skill))


def _ask_for_skill(scene: Scene, table: Table, skill: str) -> None:
    if skill in (scene.course.skill, scene.facing.card.skill_key):
        _use_skill(scene, table, skill)
    else:
        _ask_the_master(scene, table, _skills(scene).get(skill, skill), True)


def _ask_for_item(scene: Scene, table: Table, item: str) -> None:
    table.tell("item", who=scene.facer, item=item)
    _ask_the_master(scene, table, item, False)


def _ask_the_master(scene: Scene, table: Table, request: str, is_skill: bool) -> None:
    scene.request, scene.request_is_skill = request, is_skill
    if not table.choose(CONSENT, scene.facer):
        table.tell("refused", request=request)


def _grant_success(scene: Scene, table: Table) -> None:
    scene.granted = True


def _ask_for_consent(scene: Scene, team: Team) -> Prompt:
    skills = list(_skills(scene).values())
    usual = thing(scene.request if scene.request_is_skill or scene.request in skills else skills[0])
    blanks: list[Field] = [
        _which_skill(scene, "With which skill", usual),
        Text("dice", "Other dice for it, as in 3d8", ""),
    ]
    unlisted = (
        f"A skill that is not listed rolls {team.primary.sheet.untrained}, unless you give dice."
    )
    options = [
        Option("allow", "Allow a roll", True, unlisted, blanks, _use_skill),
        Option("grant", "Grant the success", True, "no roll, and no try used", act=_grant_success),
        Option("refuse", "Refuse", False),
    ]
    text = f"Master, may {team.primary.name} use {thing(scene.request)} here?"
    return Prompt(text, MASTER, options=options)


CONSENT: Final[Question[Team, bool]] = Question("consent", _ask_for_consent)
