"""What players and the Master may do beside the open prompt."""

from collections.abc import Iterator

from hotfoot.engine.edits import SIDE, Edits, by_one_of
from hotfoot.engine.fields import One, Text
from hotfoot.engine.parts import NOBODY, PURSUERS, QUARRY
from hotfoot.engine.prompts import Option
from hotfoot.engine.table import AnyQuestion, AnySubject, Table
from hotfoot.rulebooks.hazards.own_cards import own_cards
from hotfoot.rulebooks.hazards.rules import splitting
from hotfoot.rulebooks.hazards.rules.dealing import SPEED
from hotfoot.rulebooks.hazards.rules.effects import VANISH
from hotfoot.rulebooks.hazards.rules.facing import FACE, RETRY, faced_card, needs_no_check
from hotfoot.rulebooks.hazards.rules.gunfight import may_shoot, open_fire
from hotfoot.rulebooks.hazards.rules.other_means import other_means
from hotfoot.rulebooks.hazards.rules.rounds import STEP, halt
from hotfoot.rulebooks.hazards.rules.runners import Runner, Team
from hotfoot.rulebooks.hazards.rules.state import Scene
from hotfoot.rulebooks.hazards.rules.teams import (
    NEW_PRIMARY,
    leaders,
    make_primary,
    people_running,
    take_out,
    take_stock,
)
from hotfoot.rulebooks.hazards.setting_up import enlist


def asides(scene: Scene, question: AnyQuestion, subject: AnySubject) -> Iterator[Option]:
    if question in (FACE, RETRY) and not needs_no_check(faced_card(scene)):
        yield from other_means(scene)
    if question in (STEP, FACE, RETRY):
        yield from by_one_of(
            [one for one in scene.runners if may_shoot(one)], "shoot", "Shoot", open_fire
        )
        halting = [team.primary for team in _may_halt(scene, question, subject)]
        yield from by_one_of(halting, "halt-side", "Stop after this obstacle", _halt)
        flankers = splitting.may_split(scene, QUARRY)
        yield from by_one_of(flankers, "peel", "Peel off to the flank", splitting.peel_off)
        yield from _screening(scene)
        yield from by_one_of(splitting.may_bail_out(scene), "bail", "Bail out", splitting.bail_out)
    if question in (SPEED, STEP, FACE, RETRY, VANISH):
        primaries = [scene.quarry.primary, scene.pursuers.primary]
        yield from by_one_of(primaries, "give-up", "Give up", _give_up)
    if _may_edit(scene, question) and not scene.over:
        yield from _masters_own(scene, question)


def _may_halt(scene: Scene, question: AnyQuestion, asked: Team) -> Iterator[Team]:
    """Sides with a card still to come. The one being asked to run on has an option for this."""
    if question is STEP and scene.step == 1 and asked.is_quarry:
        return
    for team in (scene.quarry, scene.pursuers):
        yet_to_move = asked.is_quarry and not team.is_quarry
        has_the_option = question is STEP and team is asked
        if not has_the_option and team.moving(scene.step if yet_to_move else scene.step + 1):
            yield team


def _halt(scene: Scene, table: Table, runner: Runner) -> None:
    halt(table, scene.team(runner.side))


def _give_up(scene: Scene, table: Table, runner: Runner) -> None:
    scene.lose(scene.team(runner.side), "gave-up")


def _screening(scene: Scene) -> Iterator[Option]:
    def act(scene: Scene, table: Table, runner: int, against: int) -> None:
        flanker = None if against == NOBODY else scene.runners[against]
        splitting.detach_screen(scene, table, scene.runners[runner], flanker)

    if screens := splitting.may_split(scene, PURSUERS):
        away = leaders(scene, QUARRY, "flanker") + leaders(scene, QUARRY, "down")
        names = ["the earliest flanker", *(one.name for one in away)]
        against = One(
            "against", "Against whom", names, names[0], keys=[NOBODY, *(one.id for one in away)]
        )
        who = One.among("runner", "Who", screens, actor=True)
        yield Option(
            "screen",
            "Drop back to block a flanker",
            fields=[who, against],
            act=act,
            who=who.choices,
        )


def _may_edit(scene: Scene, question: AnyQuestion) -> bool:
    """These two are asked while someone is half gone, when an edit could strand the question."""
    return question not in (NEW_PRIMARY, splitting.FOLLOW)


def _masters_own(scene: Scene, question: AnyQuestion) -> Iterator[Option]:
    keys, names = list(scene.course.cards), [card.name for card in scene.course.cards.values()]
    if question is FACE and not scene.facing.scene:
        into = One("card", "With which card", names, keys=keys)
        yield Option("replace", "Replace this card", fields=[into], act=_replace)
    if question is FACE:
        yield from own_cards(scene)
    rule = [
        One("every", "Every", names[1:], keys=keys[1:]),
        One("card", "Is now", names, keys=keys),
    ]
    yield Option("standing", "Set a standing rule", fields=rule, act=_standing)
    people = people_running(scene, QUARRY) + people_running(scene, PURSUERS)
    if others := [one for one in people if one is not scene.team(one.side).primary]:
        yield Option(
            "lead",
            "Change who is in the lead",
            fields=[One.among("runner", "Who", others)],
            act=_lead,
        )
    label = "Roll for shots" if scene.shots_stated else "State the results of shots"
    yield Option("shots", label, act=_toggle_shots)


def _replace(scene: Scene, table: Table, card: str) -> None:
    into = scene.course.cards[card]
    table.tell("replaced", card=scene.facing.card.in_events, into=into.in_events)
    scene.facing.card = into


def _standing(scene: Scene, table: Table, every: str, card: str) -> None:
    cards = scene.course.cards
    rules = {**(scene.standing or {}), every: cards[card]}
    scene.standing = {key: into for key, into in rules.items() if key != into.key} or None
    table.tell("standing-rule", card=cards[every].in_events, into=cards[card].in_events)


def _lead(scene: Scene, table: Table, runner: int) -> None:
    leader = scene.runners[runner]
    make_primary(table, scene.team(leader.side), leader)
    take_stock(scene, table)


def _toggle_shots(scene: Scene, table: Table) -> None:
    scene.shots_stated = not scene.shots_stated


def _settle(scene: Scene, table: Table) -> None:
    if not scene.step:
        scene.range = scene.gap
    take_stock(scene, table)


EDITS = Edits(
    allowed=_may_edit,
    settle=_settle,
    enlist=enlist,
    blanks=lambda scene: [SIDE, Text("skill", scene.course.skill.title(), "3d8")],
    remove=lambda scene, table, runner: take_out(scene, table, runner, "out"),
)
