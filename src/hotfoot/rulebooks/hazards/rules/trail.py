"""A side's step: what the quarry draws and leaves on the trail, and what the pursuers find."""

from typing import Final

from mypy_extensions import i64

from hotfoot.engine.prompts import Prompt
from hotfoot.engine.table import ESCAPED, Question, Table
from hotfoot.rulebooks.hazards.real_cards import pursuit_entry
from hotfoot.rulebooks.hazards.rules.cards import FAILED, Card
from hotfoot.rulebooks.hazards.rules.effects import offer_vanishing
from hotfoot.rulebooks.hazards.rules.resolving import PASSED_BY, resolve
from hotfoot.rulebooks.hazards.rules.runners import Team
from hotfoot.rulebooks.hazards.rules.state import CLEAR_GROUND, CardInPlay, Scene


def quarry_moves(scene: Scene, table: Table) -> None:
    laid = _draw(scene, table, scene.quarry)
    bumps = resolve(scene, table, scene.quarry, laid, False)
    if scene.over:
        return
    card, succeeded = scene.resolved, bumps >= 0
    if card.scene and succeeded:
        _change_scene(scene, table, laid, bumps)
    elif scene.faced_by_size:
        _leave(scene, laid, bumps)  # Whatever a large runner faced, the trail keeps the original.
    elif succeeded and card.effect == "leave":
        _leave(scene, CardInPlay(card.other), bumps)
    elif _stays(card, bumps):
        _leave(scene, laid, bumps)
    else:
        scene.trail.append(CLEAR_GROUND)
    scene.facing = CLEAR_GROUND


def _stays(card: Card, bumps: i64) -> bool:
    """Does the quarry leave this card on the trail, and not clear ground?"""
    if card.is_reinforcements:
        return True
    if bumps == PASSED_BY or card.effect == "takes-side":
        return False
    if bumps == FAILED:
        return not card.is_break and card.effect != "angers"
    return bumps == 0 or not card.is_wild


def _leave(scene: Scene, laid: CardInPlay, bumps: i64) -> None:
    laid.hardening = max(bumps, 0)
    scene.trail.append(laid)


def _change_scene(scene: Scene, table: Table, laid: CardInPlay, bumps: i64) -> None:
    if scene.out_of_sight():
        scene.end(ESCAPED, "shaken")
        return
    laid.scene = True
    laid.slammed = laid.card.effect == "slam" and bumps > 0
    _leave(scene, laid, bumps)
    if table.listening:
        table.tell("out-of-sight", who=scene.quarry)
        if laid.slammed:
            table.tell("slammed", card=laid.card.other.name)
    if laid.card.effect == "crowd":
        offer_vanishing(scene, table)


def pursuers_move(scene: Scene, table: Table) -> None:
    team = scene.pursuers
    if not scene.trail:
        resolve(scene, table, team, _draw(scene, table, team), True)
    elif scene.trail[0] is CLEAR_GROUND:
        scene.trail.pop(0)
        if table.listening:
            table.tell("clear", who=team)
    else:
        laid = scene.trail[0]
        failed = resolve(scene, table, team, laid, False) == FAILED
        if not (failed and laid.scene):  # A scene change must be tried again.
            scene.trail.pop(0)
    scene.facing = CLEAR_GROUND


def _draw(scene: Scene, table: Table, team: Team) -> CardInPlay:
    number = table.draw(scene.pursuit_deck, PURSUIT_CARD, team)
    scene.pursuit_deck.take(number)
    card = scene.course.deck[number]
    if scene.standing is not None:
        card = scene.standing.get(card.key, card)
    if table.listening:
        table.tell("drew", who=team, card=card.in_events, number=number, text=card.text)
    return CardInPlay(card)


def _ask_for_card(scene: Scene, team: Team) -> Prompt:
    return Prompt(
        f"Draw a card for what lies ahead of {team.primary.name}.", entry=pursuit_entry(scene)
    )


PURSUIT_CARD: Final[Question[Team, int]] = Question("pursuit-card", _ask_for_card)
