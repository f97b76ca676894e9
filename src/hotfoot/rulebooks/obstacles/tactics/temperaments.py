"""How the panicked and the bold meet an obstacle. Neither waits for a better teammate to go."""

from typing import final

from hotfoot.engine.parts import Actor
from hotfoot.engine.table import AnyQuestion, AnySubject
from hotfoot.engine.temperaments import ByTemperament
from hotfoot.rulebooks.obstacles.rules.checks import REROLL
from hotfoot.rulebooks.obstacles.rules.degrees import SUCCESS, degree_of
from hotfoot.rulebooks.obstacles.rules.moving import FORK
from hotfoot.rulebooks.obstacles.rules.rounds import TURN
from hotfoot.rulebooks.obstacles.rules.state import Runner, Scene


@final
class Temperaments(ByTemperament):
    def decider(self, scene: Scene, question: AnyQuestion, subject: AnySubject) -> Actor | None:
        if question is TURN:
            return scene.next_to_act()
        if question is FORK:
            return next((one for one in scene.runners if one.runs_for(subject.side)), None)
        return subject if question is REROLL else None

    def panicked(self, scene: Scene, question: AnyQuestion, subject: AnySubject) -> object:
        """The first way at a fork, and the first skill that an obstacle names."""
        if question is TURN:
            obstacle = scene.obstacle(subject)
            first = next(iter(obstacle.asks.dcs))
            approaches = _next(scene).sheet.approaches(obstacle)
            return next(one for one in approaches if one.skill == first)
        return scene.ways[0].id if question is FORK else False

    def bold(self, scene: Scene, question: AnyQuestion, subject: AnySubject) -> object:
        """Their likeliest check, and a hero point on any failure."""
        if question is TURN:
            return _next(scene).sheet.approaches(scene.obstacle(subject))[0]
        if question is REROLL:
            return degree_of(scene.approach, scene.die) < SUCCESS
        return self.cunning.choose(scene, question, subject)


def _next(scene: Scene) -> Runner:
    runner = scene.next_to_act()
    assert runner is not None
    return runner
