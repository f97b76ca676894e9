"""Scoring points, clearing an obstacle, and picking the next at a fork."""

from typing import Final

from hotfoot.engine.parts import PURSUERS
from hotfoot.engine.prompts import Option, Prompt
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.obstacles.rules.course import Obstacle
from hotfoot.rulebooks.obstacles.rules.degrees import points_after
from hotfoot.rulebooks.obstacles.rules.endings import (
    FINISHED,
    end_if_deserted,
    end_if_overtaken,
    victory,
)
from hotfoot.rulebooks.obstacles.rules.state import NOWHERE, Party, Scene
from hotfoot.rulebooks.obstacles.wording import name_of, what_it_takes


def score(scene: Scene, table: Table, party: Party, gained: int) -> None:
    needed = scene.needed(party)
    party.points = points_after(party.points, gained, needed)
    if party.points == needed:
        clear(scene, table, party, "cleared")


def clear(scene: Scene, table: Table, party: Party, event: str) -> None:
    cleared = None if party.obstacle == NOWHERE else scene.obstacle(party)
    if table.listening:
        table.tell(event if cleared else "closing", who=party, obstacle=cleared and cleared.name)
    _place(party, party.stage + 1)
    party.has_moved = party is scene.acting
    if party.side is PURSUERS:
        end_if_overtaken(scene)
    if party.stage > scene.settings.last_stage and not scene.over:
        scene.end(victory(scene, party), FINISHED)
    arrive(scene, table, party, cleared)


def _place(party: Party, stage: int) -> None:
    party.stage = party.settled_at = stage
    party.obstacle, party.points, party.turns_here = NOWHERE, 0, 0


def arrive(scene: Scene, table: Table, party: Party, cleared: Obstacle | None) -> None:
    """A side that has cleared nothing to get here may pick any obstacle of its stage."""
    if scene.over or party.stage < 1:
        return
    scene.ways = cleared.ways_on if cleared else scene.course.stages[party.stage]
    for way in scene.ways:
        scene.face_up[way.id] = True
    party.obstacle = table.choose(FORK, party) if len(scene.ways) > 1 else scene.ways[0].id
    if table.listening:
        obstacle = scene.obstacle(party)
        text = obstacle.asks.text if party.rolls else None
        table.tell("reached", who=party, obstacle=obstacle.name, text=text or None)


def _ask_at_fork(scene: Scene, party: Party) -> Prompt:
    options = [
        Option(way.name, way.name, way.id, what_it_takes(scene, party, way), saved_as=f"#{way.id}")
        for way in scene.ways
    ]
    return Prompt(
        f"A fork: which way does {name_of(scene, party)} take?",
        options=options,
        rule="The whole side takes one way, and keeps to it. Pursuers who draw level on the other"
        " way still catch up.",
    )


FORK: Final[Question[Party, int]] = Question("fork", _ask_at_fork)
"""The id of one of `scene.ways`."""


def settle(scene: Scene, table: Table, reason: str) -> None:
    """After a side has lost a member, or the Master has changed its stage or its points."""
    end_if_deserted(scene, reason)
    for party in (scene.quarry, scene.pursuers):
        if party.stage != party.settled_at:
            _place(party, party.stage)
            end_if_overtaken(scene)
            arrive(scene, table, party, None)
        elif party.rolls and not scene.over:
            score(scene, table, party, 0)
