"""How long a side can expect each obstacle to take, counted in its own turns."""

from typing import Final, final

from mypy_extensions import i64

from hotfoot.engine.cache import UNKNOWN, AnswerCache
from hotfoot.rulebooks.obstacles.rules.course import Obstacle
from hotfoot.rulebooks.obstacles.rules.degrees import CRITICAL_FAILURE, chances_of, points_after
from hotfoot.rulebooks.obstacles.rules.state import Party, Runner, Scene

_HOPELESS: Final = 0.02
"""The least chance of a point that is reckoned with, so that every time is finite."""
_LONGEST: Final = 1000.0
_MOST_ORDERED: Final = 60
"""A larger side goes as listed, since a machine word cannot say who is left."""


@final
class Effort:
    """One obstacle, for a side whose members each take their likeliest check."""

    def __init__(self, scene: Scene, members: list[Runner], obstacle: Obstacle) -> None:
        chances = [chances_of(one.sheet.approaches(obstacle)[0]) for one in members]
        needed = scene.settings.points_for(obstacle, len(members))
        self.rolls = _rolls_left(chances, needed)
        """From each number of points."""
        longest = float(scene.settings.mercy or _LONGEST)
        self.turns_a_roll = min(1 / len(members), longest / self.rolls[0])
        self.saved = [[self._saved(each, points) for each in chances] for points in range(needed)]
        """The turns that each member's roll should save, at each number of points."""
        self.usually_saved = [sum(each) / needed for each in zip(*self.saved, strict=True)]

    def _saved(self, chances: list[float], points: int) -> float:
        rolls = self.rolls[points]
        for place, chance in enumerate(chances):
            after = points_after(points, CRITICAL_FAILURE + place, len(self.rolls) - 1)
            rolls -= chance * self.rolls[after]
        return rolls * self.turns_a_roll


def _rolls_left(chances: list[list[float]], needed: int) -> list[float]:
    """As if every roll were by an average member."""
    down, _, one, two = [sum([each[n] for each in chances]) / len(chances) for n in range(4)]
    one = max(one, _HOPELESS)
    # The rolls left at each number of points p are fixed[p] + share[p] * those left at p - 1.
    fixed, share = [0.0] * (needed + 2), [0.0] * (needed + 2)
    for points in range(needed - 1, -1, -1):
        slip = down if points else 0.0
        onward = one + two * share[points + 2]
        leaving = max(1e-9, slip + one + two - onward * share[points + 1])
        fixed[points] = (1 + onward * fixed[points + 1] + two * fixed[points + 2]) / leaving
        share[points] = slip / leaving
    rolls = [fixed[0]]
    for points in range(1, needed + 1):
        rolls.append(fixed[points] + share[points] * rolls[-1])
    return rolls


@final
class Outlook:
    """Good for as long as the side has the same members, however the course is dealt."""

    def __init__(self, scene: Scene, party: Party) -> None:
        self._rolls = party.rolls
        self._members = list(party.members(scene))
        self.ids = [one.id for one in self._members]
        self._orders = AnswerCache()
        self._efforts: list[Effort | None] = [None] * (2 * len(scene.settings.challenges))

    def effort(self, scene: Scene, obstacle: Obstacle) -> Effort:
        place = _kind(obstacle)
        effort = self._efforts[place]
        if effort is None:
            effort = self._efforts[place] = Effort(scene, self._members, obstacle)
        return effort

    def turns_at(self, scene: Scene, obstacle: Obstacle) -> float:
        if not self._rolls:
            return float(obstacle.asks.delay)
        effort = self.effort(scene, obstacle)
        return effort.rolls[0] * effort.turns_a_roll

    def saved_in_this_turn(self, scene: Scene, obstacle: Obstacle) -> float:
        """By those who have yet to act, if the side comes to it now."""
        saved = 0.0
        for place, id in enumerate(self.ids):
            if scene.runners[id].to_act:
                saved += self.effort(scene, obstacle).usually_saved[place]
        return saved

    def best_to_go(self, scene: Scene, party: Party) -> Runner | None:
        if len(self.ids) > _MOST_ORDERED:
            return scene.next_to_act()
        ready: i64 = 0
        for id in self.ids:
            ready = ready << 1 | (1 if scene.runners[id].to_act else 0)
        if ready & (ready - 1) == 0:  # At most one.
            return scene.next_to_act()
        obstacle = scene.obstacle(party)
        onward = _kind(obstacle.ways_on[0]) if obstacle.ways_on else -1
        key = (onward << 16 | _kind(obstacle)) << 16 | party.points
        best = self._orders.get(key, ready)
        if best == UNKNOWN:
            best = self._weigh(scene, obstacle, party.points)
            self._orders.put(key, ready, best)
        return scene.runners[best]

    def _weigh(self, scene: Scene, obstacle: Obstacle, points: int) -> i64:
        """The id of whoever's roll does most now, against what it would do later in the turn."""
        here = self.effort(scene, obstacle)
        onward = self.effort(scene, obstacle.ways_on[0]) if obstacle.ways_on else None
        places = [place for place, id in enumerate(self.ids) if scene.runners[id].to_act]
        # Roughly the share of the later rolls that will be made at the next obstacle.
        moves_on = (len(places) - 1) / (len(places) - 1 + 3 * here.rolls[points])
        best, most = places[0], 0.0
        for place in places:
            worth = here.saved[points][place] - (1 - moves_on) * here.usually_saved[place]
            if onward is not None:
                worth -= moves_on * onward.usually_saved[place]
            if place == places[0] or worth > most + 1e-6:
                best, most = place, worth
        return self.ids[best]


def _kind(obstacle: Obstacle) -> i64:
    """A number for what it asks and, since odd stages take more points, for where it stands."""
    return 2 * obstacle.asks.number + (obstacle.stage & 1)
