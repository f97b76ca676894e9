"""What may be done beside the open prompt: changing teams, and the Master's own moves."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from hotfoot.engine.edits import Edits, blanks_for, by_one_of
from hotfoot.engine.fields import Field, Number, One, Text
from hotfoot.engine.prompts import Option
from hotfoot.engine.table import CAUGHT, ESCAPED, AnyQuestion, Listing, Table
from hotfoot.errors import IllegalAnswer, quoted
from hotfoot.rulebooks.stunts.ideas import IDEAS
from hotfoot.rulebooks.stunts.rules import teams
from hotfoot.rulebooks.stunts.rules.actions import ACTION
from hotfoot.rulebooks.stunts.rules.endings import check_finish, check_survivors
from hotfoot.rulebooks.stunts.rules.moving import shift
from hotfoot.rulebooks.stunts.rules.parties import Party
from hotfoot.rulebooks.stunts.rules.rolling import (
    ATTRIBUTE,
    DIFFICULTY,
    TEST,
    TESTER,
    difficulty_blank,
)
from hotfoot.rulebooks.stunts.rules.rounds import NEXT, OPENER
from hotfoot.rulebooks.stunts.rules.state import UNSET, Scene
from hotfoot.rulebooks.stunts.rules.stunts import RISK, TARGETS, drop_the_fallen
from hotfoot.rulebooks.stunts.scenario import MAX_POSITION, NO_WINNER, RESERVED, Member
from hotfoot.rulebooks.stunts.setting_up import enlist

_USUAL_DICE: Final = Member.model_fields["dice"].default
_NAMED_DICE: Final = re.compile(r"(?:(.+?)[ :=]+)??(\d*d\d[\dd +−-]*)", re.IGNORECASE)


def _between_abilities(scene: Scene, question: AnyQuestion) -> bool:
    """In the middle of a stunt, a change could take away whoever is making it."""
    return question in (ACTION, NEXT, OPENER)


def asides(scene: Scene, question: AnyQuestion, subject: object) -> Iterator[Option]:
    party = scene.active
    if question is ACTION and party.crew.size > 1:
        who = One.among("member", "Who", party.crew.members)
        yield Option("tester", "Choose who rolls", fields=[who], act=_tester, who=who.choices)
    if _between_abilities(scene, question):
        crews = [one.crew for one in scene.parties if one.waiting() and one.crew.size > 1]
        free = [member for crew in crews for member in crew.members]
        yield from by_one_of(free, "leave", "Leave a team", teams.leave, "member")
        yield from _teaming_up(scene)
        anyone = _one_party(scene, "party", "Who", [one for one in scene.parties if one.running()])
        spaces = Number("spaces", "Spaces gained, or lost if negative", -MAX_POSITION, MAX_POSITION)
        yield Option("push", "Move anyone", fields=[anyone, spaces], act=_push)
    if question in (ACTION, TARGETS, TESTER, ATTRIBUTE, TEST) and party.in_play():
        blanks = [difficulty_blank(scene)]
        yield Option("difficulty", "Set what this roll needs", fields=blanks, act=_difficulty)
    others = [one for one in scene.parties if one.waiting() and one is not party]
    if question is ACTION and not party.acted and others:
        who = _one_party(scene, "party", "Who", others)
        yield Option("turn", "Give the turn to another", fields=[who], act=_give_turn)
    if question in (TARGETS, TESTER, ATTRIBUTE, DIFFICULTY, TEST, RISK):
        # Unlike the other edits, a ruling takes nobody away.
        yield from IDEAS.ruling(scene, question, Edits())


def _one_party(scene: Scene, name: str, label: str, parties: Sequence[Party]) -> One:
    return One(
        name, label, [one.title() for one in parties], keys=[one.key(scene) for one in parties]
    )


def _party(scene: Scene, key: int | str) -> Party:
    return next(party for party in scene.parties if party.in_play() and party.key(scene) == key)


def _teaming_up(scene: Scene) -> Iterator[Option]:
    open_to = {
        sheet: [team for team in scene.parties if not teams.why_not_join(scene, sheet, own, team)]
        for own in scene.parties
        for sheet in own.crew.members
    }
    if joiners := [sheet for sheet in open_to if open_to[sheet]]:
        then = {
            one.name: One("team", "Joins", [team.title() for team in open_to[one]])
            for one in joiners
        }
        who = One(
            "member", "Who", list(then), actor=True, then=then, keys=[one.id for one in joiners]
        )
        joinable = list(dict.fromkeys(team for one in joiners for team in open_to[one]))
        blanks = [who, _one_party(scene, "team", "Joins", joinable)]
        yield Option("join", "Team up", fields=blanks, act=_join, who=who.choices)


def _tester(scene: Scene, table: Table, member: int) -> None:
    scene.tester = scene.active.crew.members.index(scene.runners[member])
    table.tell("tester", who=scene.testing())


def _join(scene: Scene, table: Table, member: int, team: int | str) -> None:
    sheet, party = scene.runners[member], _party(scene, team)
    if reason := teams.why_not_join(scene, sheet, teams.party_of(scene, sheet), party):
        raise IllegalAnswer(f"{sheet.name} {reason}.")
    teams.join(scene, table, sheet, party)


def _difficulty(scene: Scene, table: Table, difficulty: int) -> None:
    scene.difficulty = difficulty
    table.tell("difficulty", who=scene.active.crew.members, difficulty=difficulty)


def _give_turn(scene: Scene, table: Table, party: int | str) -> None:
    scene.active, scene.tester, scene.difficulty = _party(scene, party), 0, UNSET
    table.tell("turn-given", name=scene.active)


def _push(scene: Scene, table: Table, party: int | str, spaces: int) -> None:
    if not spaces:
        raise IllegalAnswer("0 spaces would move nobody.")
    table.tell("pushed", name=_party(scene, party))
    shift(scene, table, [_party(scene, party).index], spaces)


def _settle(scene: Scene, table: Table) -> None:
    for party in scene.parties:
        drop_the_fallen(scene, table, party)
    check_finish(scene, table)
    check_survivors(scene)


def _blanks(scene: Scene) -> list[Field]:
    race = scene.settings.race
    roles = {"racer": "racers"} if race else {"pursuer": "pursuers", "quarry": "quarry"}
    roles |= {f"supporter of {side}": f"supporters:{side}" for side in scene.sides()}
    start = scene.settings.length if race else 10
    return [
        One("role", "As", list(roles), next(iter(roles)), keys=list(roles.values())),
        Number("position", "Position, if they have one", int(race), MAX_POSITION, start),
        Text("dice", "Dice, or attributes as in Agility 2d12, Wits 2d8", _USUAL_DICE, limit=1000),
        *blanks_for(Member, "move"),
        Number("health", "Health, or 0 for none", 0, 9999, 0),
        Text("risk", "Risk dice", ""),
    ]


def _dice_keys(typed: str) -> dict[str, object]:
    """From a list in which dice that follow a name are an attribute's."""
    found: dict[str, str] = {}
    for entry in filter(None, map(str.strip, re.split("[,;]", typed))):
        match = _NAMED_DICE.fullmatch(entry)
        name, dice = (match[1] or "", match[2]) if match else ("", entry)
        if name in found:
            raise IllegalAnswer(f"Give each set of dice a name of its own, unlike {quoted(entry)}.")
        found[name] = dice
    return {"dice": found.pop("", ""), "attributes": found}


def _listing(
    scene: Scene, name: str, role: str, position: int, dice: str, **keys: object
) -> Listing:
    titles = [party.title() for party in scene.parties if party.crew.size]
    if name.casefold() in map(str.casefold, [*titles, *scene.sides(), *RESERVED]):
        raise IllegalAnswer(f"The name {name!r} is taken.")
    among, _, helps = role.partition(":")
    given = {key: value for key, value in (_dice_keys(dice) | keys).items() if value}
    return among, {"name": name, "position": position, "helps": helps, **given}


def _outcomes(scene: Scene) -> list[str]:
    if not scene.settings.race:
        return [CAUGHT, ESCAPED]
    racing = [party.crew.name() for party in scene.parties if party.running()]
    return [scene.winner] if scene.winner else [*racing, NO_WINNER]


EDITS = Edits(
    allowed=_between_abilities,
    settle=_settle,
    enlist=enlist,
    blanks=_blanks,
    listing=_listing,
    remove=teams.take_out,
    removable=lambda scene, sheet: sheet.in_play(scene),
    who="member",
    outcomes=_outcomes,
)
