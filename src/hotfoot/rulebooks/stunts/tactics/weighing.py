"""Choosing the play that leaves a side likeliest to win, in a race or a pursuit."""

from typing import Final

from mypy_extensions import i64

from hotfoot.rulebooks.stunts.rules.parties import Party
from hotfoot.rulebooks.stunts.rules.state import Scene
from hotfoot.rulebooks.stunts.tactics.plays import OUT, SURE, Outcome, Play, stamina

HORIZON: Final = 10
"""The most rounds that are looked over, after this one."""
WATCHED: Final = 4
"""In a crowd, only so many other runners are weighed: those nearest the goal."""
_AS_GOOD_AS_SURE: Final = SURE - (SURE >> 10)
# These two are small, and decide when the chances are level: when all seems lost, or is far off.
_GROUND: Final = SURE >> 9
"""What it is worth to gain as much as a turn of Moves does."""
_FALL: Final = SURE >> 6
"""What it costs to be put out."""


class Weighing:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene

    def chance_after(self, play: Play, outcome: Outcome) -> i64:
        """That the active party's side wins."""
        raise NotImplementedError

    def ground(self, play: Play, outcome: Outcome) -> i64:
        return outcome.gain

    def best(self, plays: list[Play]) -> Play:
        scene, settings = self.scene, self.scene.settings
        health = stamina(scene, scene.active)
        turn = settings.actions * max(scene.active.crew.move, settings.stunt_spaces)
        best = plays[0]
        most: i64 = -SURE * SURE
        for play in plays:
            worth: i64 = 0
            for outcome in play.outcomes(health):
                chance = self.chance_after(play, outcome)
                if chance >= _AS_GOOD_AS_SURE and play.action.ability == "move":
                    return play
                if outcome.health == OUT and chance < SURE:
                    chance -= _FALL
                worth += outcome.chance * (chance + _GROUND * self.ground(play, outcome) // turn)
            if worth > most:
                best, most = play, worth
        return best


def watched(scene: Scene, own: Party) -> list[Party]:
    """The racers or pursuers to weigh, besides that one."""
    nearest: list[Party] = []
    for party in scene.parties:
        if party is not own and party.role != "quarry" and party.running():
            place = len(nearest)
            while place and party.position < nearest[place - 1].position:
                place -= 1
            if place < WATCHED:
                nearest.insert(place, party)
                if len(nearest) > WATCHED:
                    nearest.pop()
    return nearest


def fastest(plays: list[Play]) -> i64:
    return max([int(play.most) for play in plays])


def blur(spaces: i64) -> i64:
    """A mask that drops the low digits of a position, where a turn may cover hundreds of spaces."""
    step: i64 = 1
    while spaces >= 128 * step:
        step *= 2
    return -step
