"""Choosing a speed, and pricing ground and damage. What it keeps changes no decision."""

from typing import Final, final

from mypy_extensions import i64

from hotfoot.engine.cache import UNKNOWN, AnswerCache
from hotfoot.rulebooks.hazards.rules.cards import TOP_SPEED
from hotfoot.rulebooks.hazards.rules.runners import Team
from hotfoot.rulebooks.hazards.rules.state import Scene
from hotfoot.rulebooks.hazards.tactics.chances import CERTAIN, average, share
from hotfoot.rulebooks.hazards.tactics.deck_odds import Decks
from hotfoot.rulebooks.hazards.tactics.prospects import WIDEST, Contest, Prospects
from hotfoot.rulebooks.hazards.tactics.weights import PRESS, Weights

_FURTHEST: Final = 32
"""A destination further off than this is not yet planned for."""
_HORIZON: Final = 30
"""The rounds to look ahead when there is no destination."""
_WARY_HORIZON: Final = 8
"""The same against a smart rival, whom there is no waiting out."""
_PATIENCE: Final = 6
"""After this round it stops saving cards for a sprint, which it could put off for ever."""
_POOLS: Final = 6
"""Pools are taken to be 4, 8, 16 and so on, whichever is nearest."""


@final
class Planner:
    """For one side, on one course, for as long as the same skills lead the two sides."""

    def __init__(self, scene: Scene, team: Team, weights: Weights, wary: bool) -> None:
        self._course = scene.course
        self._line_up = _line_up(scene)
        self.decks = decks = Decks(scene)
        self._contest = Contest(scene, team, decks, weights, wary)
        self._wary = wary
        self._prospects: list[Prospects | None] = [None] * (2 * _POOLS * _POOLS)
        self._speeds = AnswerCache()

    def suits(self, scene: Scene) -> bool:
        return self._course is scene.course and self._line_up == _line_up(scene)

    def prospects(self, scene: Scene, team: Team) -> Prospects:
        ours, theirs = _size(team.primary.pool), self._rival_size(scene.other(team))
        place = (ours * _POOLS + theirs) * 2 + (1 if _has_destination(scene) else 0)
        prospects = self._prospects[place]
        if prospects is None:
            prospects = Prospects(self._contest, 4 << ours, 4 << theirs, _has_destination(scene))
            self._prospects[place] = prospects
        prospects.look_ahead(self._left(scene))
        return prospects

    def between(
        self, scene: Scene, team: Team, prospects: Prospects, fewer: i64, more: i64
    ) -> tuple[i64, i64]:
        """The side's chance if it covers so many more units. The other may fall one short."""
        gap, left, theirs = _gap(scene), self._left(scene), steps_left(scene, scene.other(team))
        short = max(0, theirs - 1)
        low = prospects.after(gap, left, fewer, theirs) + prospects.after(gap, left, fewer, short)
        high = prospects.after(gap, left, more, theirs) + prospects.after(gap, left, more, short)
        return low >> 1, high >> 1

    def speed(self, scene: Scene, team: Team) -> i64:
        rival = scene.other(team)
        key: i64 = (_size(team.primary.pool) * _POOLS + self._rival_size(rival)) * 2
        key = ((key + (1 if _has_destination(scene) else 0)) * 64 + self._left(scene)) * 64 + _gap(
            scene
        )
        key = ((key * 8 + rival.speed) * 8 + team.hand) * 32 + team.primary.skill.slot
        key = (key * 8 + self.dawdling(rival)) * 2 + (1 if self._saves_cards(scene) else 0)
        speed = self._speeds.get(0, key)
        if speed == UNKNOWN:
            speed = self._best_speed(scene, team)
            self._speeds.put(0, key, speed)
        return speed

    def dawdling(self, rival: Team) -> i64:
        """How far a wary rival is below their usual speed."""
        return max(0, rival.primary.sheet.speed - rival.speed) if rival.speed and self._wary else 0

    def _left(self, scene: Scene) -> i64:
        if _has_destination(scene):
            return max(1, scene.destination - scene.quarry.covered)
        return _WARY_HORIZON if self._wary else _HORIZON

    def _saves_cards(self, scene: Scene) -> bool:
        return self._wary or scene.round <= _PATIENCE

    def _rival_size(self, rival: Team) -> i64:
        return 0 if self._wary else _size(rival.primary.pool)

    def _best_speed(self, scene: Scene, team: Team) -> i64:
        contest, prospects, gap = self._contest, self.prospects(scene, team), _gap(scene)
        other, weights = scene.other(team), contest.weights
        rival = contest.theirs.expected(gap, other.speed, contest.sprint)
        press = PRESS * self.dawdling(other)
        pressing = (0, press, 2 * press, 3 * press, 4 * press, 5 * press)
        endings = prospects.endings(gap, self._left(scene), rival)
        forecasts = contest.ours.forecasts(team.primary, gap)
        hand: i64 = max(1, min(team.hand, team.hand_limit()))
        spare_card = weights.spare_card if self._saves_cards(scene) else 0
        best: i64 = 1
        highest: i64 = 0
        for way in range(i64(2), 2 * TOP_SPEED + 2):
            forecast = forecasts.before(1, way >> 1, hand, way & 1 == 1)
            chance = prospects.worth(forecast, rival, endings, prospects.slip(gap))
            doubt = 4 * share(chance, CERTAIN - chance)
            chance += share(doubt, share(forecast.spare_cards, spare_card))
            chance += average(pressing, forecast.units)
            if chance >= highest:
                best, highest = way >> 1, chance
        return best


def steps_left(scene: Scene, team: Team) -> i64:
    """Counting the present one."""
    left: i64 = team.speed - scene.step + 1
    return 0 if team.halted or left < 0 else left


def _line_up(scene: Scene) -> i64:
    """All else that a planner rests on. Those who take turns are planned for as a whole."""
    if scene.settings.take_turns:
        return scene.escape
    quarry, pursuer = scene.quarry.primary, scene.pursuers.primary
    skills: i64 = quarry.skill.slot * 32 + pursuer.skill.slot
    return ((skills * 8 + quarry.sheet.speed) * 8 + pursuer.sheet.speed) * 16384 + scene.escape


def _size(pool: i64) -> i64:
    size: i64 = 0
    while pool >= 6 << size and size < _POOLS - 1:
        size += 1
    return size


def _gap(scene: Scene) -> i64:
    gap: i64 = scene.gap
    cut: i64 = scene.escape - WIDEST
    return gap if cut <= 0 or gap <= WIDEST >> 1 else max(WIDEST >> 1, gap - cut)


def _has_destination(scene: Scene) -> bool:
    return 0 < scene.destination <= scene.quarry.covered + _FURTHEST
