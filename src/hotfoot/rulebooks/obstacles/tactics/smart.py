"""Tactics that choose who goes first, when to spend a hero point, and which way to take."""

from typing import Final, final

from hotfoot.rulebooks.obstacles.rules.checks import points_with
from hotfoot.rulebooks.obstacles.rules.course import Obstacle
from hotfoot.rulebooks.obstacles.rules.state import Party, Runner, Scene
from hotfoot.rulebooks.obstacles.tactics.outlook import Outlook
from hotfoot.rulebooks.obstacles.tactics.plain import Plain

_WORTH_A_HERO_POINT: Final = 0.25
"""The points that a reroll must be expected to gain."""


@final
class Smart(Plain):
    """Plays one side."""

    def __init__(self) -> None:
        self._outlook: Outlook | None = None
        self._joined = 0

    def _outlook_of(self, scene: Scene, party: Party) -> Outlook:
        outlook, joined = self._outlook, len(scene.runners)
        if outlook is None or joined != self._joined or party.size(scene) != len(outlook.ids):
            outlook = self._outlook = Outlook(scene, party)
            self._joined = joined
        return outlook

    def who_goes(self, scene: Scene, party: Party) -> Runner | None:
        return self._outlook_of(scene, party).best_to_go(scene, party)

    def rerolls(self, scene: Scene, runner: Runner) -> bool:
        hoped = 0
        for die in range(1, 21):
            hoped += points_with(scene, runner, die)
        return hoped / 20 - points_with(scene, runner, scene.die) >= _WORTH_A_HERO_POINT

    def way(self, scene: Scene, party: Party) -> int:
        outlook, best = self._outlook_of(scene, party), scene.ways[0]
        for way in scene.ways:
            if way is not best and _is_quicker(scene, outlook, way, best):
                best = way
        return best.id


def _is_quicker(scene: Scene, outlook: Outlook, way: Obstacle, other: Obstacle) -> bool:
    """A pursuit can end on any stage, so there a way must never be behind the other."""
    only_the_end_counts = scene.settings.race or scene.settings.against_the_clock
    ahead = outlook.saved_in_this_turn(scene, way) - outlook.saved_in_this_turn(scene, other)
    while way is not other:
        ahead += outlook.turns_at(scene, other) - outlook.turns_at(scene, way)
        if ahead < 0 and not only_the_end_counts:
            return False
        if not way.ways_on:
            break
        way, other = way.ways_on[0], other.ways_on[0]
    return ahead > 0
