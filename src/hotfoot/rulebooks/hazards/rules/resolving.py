"""Resolving one pursuit card."""

from typing import Final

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


def resolve(scene: Scene, table: Table, team: Team, laid: CardInPlay, own_draw: bool) -> int:
    """Check against a card and apply the result. Gives the bumps, FAILED or PASSED_BY."""
    scene.facer, scene.facing, scene.own_draw = team, laid, own_draw
    scene.using, scene.granted = "", False
    approach = table.choose(FACE, team)
    scene.faced_by_size = facing.is_faced_by_size(scene)
    card = scene.resolved = facing.faced_card(scene)
    if not scene.weather and card.effect == "weather":
        scene.weather = True
        if table.listening:
            table.tell("weather", card=card.name)
    if facing.needs_no_check(card):
        _cross(scene, table, team, card)
        return PASSED_BY
    if facing.may_pass_by(scene, card) and approach == "pass":
        if table.listening:
            table.tell("passed-by", who=team, card=card.in_events)
        return PASSED_BY
    bumps = _attempt(scene, table, team, card, approach)
    if laid.scene:
        _follow(table, team, bumps)
    elif bumps == FAILED:
        _fail(scene, table, team, card)
    elif card.effect:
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


def _attempt(scene: Scene, table: Table, team: Team, card: Card, approach: Approach) -> int:
    tries, shown = 0, scene.facing.seen_as(card)
    while True:
        tn = facing.target_number(scene, card)
        if facing.is_free(scene, card, tn):
            if table.listening:
                table.tell("breezed", who=team, card=shown.in_events)
            return 0
        if team.hand == 0 or approach == "stop":
            if table.listening:
                kind = "failed" if tries else "untried"
                table.tell(kind, who=team, card=shown.in_events, hand=team.hand)
            return FAILED
        team.hand -= 1
        tries += 1
        turned = turn_card(scene, table, CHECK_CARD, team)
        skill, modifier = facing.skill_used(scene, card), facing.weather_modifier(scene, card)
        bumps = bumps_of(scene, turned, skill, modifier, tn)
        if table.listening:
            kind, figures = (
                "passed" if bumps >= 0 else "fell-short",
                reading(turned, skill, modifier, tn),
            )
            table.tell(kind, who=team, card=shown.in_events, bumps=bumps, **figures)
        if bumps >= 0:
            return bumps
        if approach == "one" and team.hand > 0:
            approach = table.choose(RETRY, team)


def _follow(table: Table, team: Team, bumps: int) -> None:
    if bumps == FAILED:
        team.speed = 0
    if table.listening:
        table.tell("lost-track" if bumps == FAILED else "in-sight", who=team)


def _fail(scene: Scene, table: Table, team: Team, card: Card) -> None:
    if card.has_consequences():
        suffer(scene, table, team, card)
    if scene.over or not card.effect:
        return
    if card.effect == "wild":
        attack(scene, table, team, card)
    elif card.effect == "takes-side":
        join(scene, table, scene.other(team), "newcomer", card.newcomer or card.name)
    elif card.effect == "angers":
        for _ in range(card.newcomers):
            join(scene, table, scene.other(team), "newcomer", card.newcomer)
    elif card.effect == "drop":
        drop_item(scene, table, team)


def _succeed(scene: Scene, table: Table, team: Team, card: Card, bumps: int) -> None:
    if card.effect == "weather" and bumps > 0:
        team.weatherproof = True
        if table.listening:
            table.tell("weatherproof", who=team, card=card.name)
    elif card.effect == "wild" and bumps > 0:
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
