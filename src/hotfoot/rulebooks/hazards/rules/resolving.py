"""Resolving one pursuit card."""

from typing import Final

from mypy_extensions import i64

from hotfoot.engine.table import Table
from hotfoot.rulebooks.hazards.rules import facing
from hotfoot.rulebooks.hazards.rules.cards import FAILED, Card
from hotfoot.rulebooks.hazards.rules.checks import bumps_of, reading, turn_card
from hotfoot.rulebooks.hazards.rules.consequences import attack, drop_item, suffer
from hotfoot.rulebooks.hazards.rules.effects import rally_flankers, rally_screens, win_over
from hotfoot.rulebooks.hazards.rules.facing import CHECK_CARD, FACE, RETRY, Approach
from hotfoot.rulebooks.hazards.rules.runners import Team
from hotfoot.rulebooks.hazards.rules.state import CardInPlay, Scene
from hotfoot.rulebooks.hazards.rules.teams import join

PASSED_BY: Final = -2
"""In place of a check's result, when there was no check."""


def resolve(scene: Scene, table: Table, team: Team, laid: CardInPlay, own_draw: bool) -> i64:
    """Check against a card and apply the result. Gives the bumps, FAILED or PASSED_BY."""
    scene.facer, scene.facing, scene.own_draw = team, laid, own_draw
    scene.using, scene.granted = None, False
    approach = table.choose(FACE, team)
    scene.faced_by_size = facing.is_faced_by_size(scene)
    card = scene.resolved = facing.faced_card(scene)
    if not scene.weather and card.is_weather:
        scene.weather = True
        if table.listening:
            table.tell("weather", card=card.name)
    if facing.needs_no_check(card):
        _cross(scene, table, team, card)
        return PASSED_BY
    if _is(approach, "pass") and facing.may_pass_by(scene, card):
        if table.listening:
            table.tell("passed-by", who=team, card=card.in_events)
        return PASSED_BY
    bumps = _attempt(scene, table, team, card, approach)
    if laid.scene:
        _follow(table, team, bumps)
    elif bumps == FAILED:
        _fail(scene, table, team, card)
    elif card.has_effect:
        _succeed(scene, table, team, card, bumps)
    return bumps


def _cross(scene: Scene, table: Table, team: Team, card: Card) -> None:
    """A card with no check: clear ground, or Reinforcements."""
    if card.is_clear:
        if table.listening:
            table.tell("clear", who=team)
        return
    if team.is_quarry or scene.own_draw:
        rally_flankers(scene, table)
    if not team.is_quarry and not scene.over:
        rally_screens(scene, table)


def _attempt(scene: Scene, table: Table, team: Team, card: Card, approach: Approach) -> i64:
    has_tried = False
    while True:
        tn = facing.target_number(scene, card)
        if facing.is_free(scene, card, tn):
            if table.listening:
                _tell(scene, table, "breezed", card)
            return 0
        if team.hand == 0 or _is(approach, "stop"):
            if table.listening:
                _tell(scene, table, "failed" if has_tried else "untried", card, hand=team.hand)
            return FAILED
        team.hand -= 1
        has_tried = True
        turned = turn_card(scene, table, CHECK_CARD, team)
        skill, modifier = facing.skill_used(scene, card), facing.weather_modifier(scene, card)
        bumps = bumps_of(scene, turned, skill, modifier, tn)
        if table.listening:
            _tell_check(scene, table, card, bumps, reading(turned, skill, modifier, tn))
        if bumps >= 0:
            return bumps
        if approach == "one" and team.hand > 0:
            approach = table.choose(RETRY, team)


def _is(approach: Approach, rarer: Approach) -> bool:
    """The usual one is ruled out first, since telling words of one length apart is slow."""
    return approach != "play" and approach == rarer


def _tell(scene: Scene, table: Table, kind: str, card: Card, **facts: object) -> None:
    table.tell(kind, who=scene.facer, card=scene.facing.seen_as(card).in_events, **facts)


def _tell_check(
    scene: Scene, table: Table, card: Card, bumps: i64, figures: dict[str, object]
) -> None:
    _tell(scene, table, "passed" if bumps >= 0 else "fell-short", card, bumps=bumps, **figures)


def _follow(table: Table, team: Team, bumps: i64) -> None:
    if bumps == FAILED:
        team.speed = 0
    if table.listening:
        table.tell("lost-track" if bumps == FAILED else "in-sight", who=team)


def _fail(scene: Scene, table: Table, team: Team, card: Card) -> None:
    if card.has_consequences():
        suffer(scene, table, team, card)
    if scene.over or not card.has_effect:
        return
    if card.is_wild:
        attack(scene, table, team, card)
    elif card.effect == "takes-side":
        join(scene, table, scene.other(team), "newcomer", card.newcomer or card.name)
    elif card.effect == "angers":
        for _ in range(card.newcomers):
            join(scene, table, scene.other(team), "newcomer", card.newcomer)
    elif card.effect == "drop":
        drop_item(scene, table, team)


def _succeed(scene: Scene, table: Table, team: Team, card: Card, bumps: i64) -> None:
    if card.is_weather and bumps > 0:
        team.weatherproof = True
        if table.listening:
            table.tell("weatherproof", who=team, card=card.name)
    elif card.is_wild and bumps > 0:
        win_over(scene, table, team, card, bumps)
    elif card.effect == "takes-side":
        join(scene, table, team, "newcomer", card.newcomer or card.name)
    elif card.effect == "allies":
        for _ in range(1 + bumps):
            join(scene, table, team, "armed", card.newcomer)
    elif card.effect == "drop" and scene.facing.dropped is not None:
        team.primary.items = [*team.primary.items, scene.facing.dropped]
        if table.listening:
            table.tell("picked-up", who=team, item=scene.facing.dropped)
