"""A side's chance of winning from each range, worked backwards from the destination.

Damage is taken as a steady risk of being spent in each round, which the two pools decide.
"""

from typing import Final, final

from mypy_extensions import i64

from hotfoot.rulebooks.hazards.rules.cards import TOP_SPEED
from hotfoot.rulebooks.hazards.rules.runners import Team
from hotfoot.rulebooks.hazards.rules.state import Scene
from hotfoot.rulebooks.hazards.tactics.chances import (
    CERTAIN,
    ByUnits,
    average,
    either,
    only,
    plus,
    share,
)
from hotfoot.rulebooks.hazards.tactics.deck_odds import DAMAGE_PARTS, Decks
from hotfoot.rulebooks.hazards.tactics.forecasts import Forecast
from hotfoot.rulebooks.hazards.tactics.paces import Pace
from hotfoot.rulebooks.hazards.tactics.weights import Weights

WIDEST: Final = 20
"""A longer range to escape is looked at as if its middle were cut out."""
_MOST_RISK: Final = CERTAIN - (CERTAIN >> 4)


@final
class Contest:
    """The two sides as one of them sees them, however their pools stand.

    A `wary` side faces one that plays as well as it does, and so will not wear itself out.
    """

    def __init__(
        self, scene: Scene, team: Team, decks: Decks, weights: Weights, wary: bool
    ) -> None:
        self.ours = Pace(scene, team, decks, True)
        self.theirs = Pace(scene, scene.other(team), decks, False)
        self.is_quarry = team.is_quarry
        self.escape: i64 = min(scene.escape, WIDEST)
        self.weights = weights
        self.wary = wary
        self.sprint: i64 = weights.sprint if wary else 0
        self.shaken = share(share(decks.scene_changes, decks.scene_changes), weights.left_behind)
        """The chance of an escape for each pair of steps that the pursuers have yet to follow."""


@final
class Prospects:
    """`left` is the units to the destination or, if there is none, the rounds to look ahead."""

    def __init__(self, contest: Contest, pool: i64, rival_pool: i64, has_destination: bool) -> None:
        weights = contest.weights
        self._contest = contest
        self._is_quarry = contest.is_quarry
        self._shaken = contest.shaken
        self._has_destination = has_destination
        self._if_escaped: i64 = CERTAIN if contest.is_quarry else 0
        wear = weights.quarry_wear if contest.is_quarry else weights.pursuers_wear
        scale = weights.with_destination if has_destination else CERTAIN
        self._wear = wear * scale // (DAMAGE_PARTS * pool)
        """The risk from one part of damage, times CERTAIN."""
        rival_wear = 0 if contest.wary else weights.rival_wear
        self._rival_wear = rival_wear * scale // (DAMAGE_PARTS * rival_pool)
        # A row runs past both ends of the chase, as far as one round could go.
        self._blank = [int(CERTAIN - self._if_escaped)] * (TOP_SPEED + 1)
        self._blank += [int(weights.stalemate)] * (contest.escape - 1)
        self._blank += [int(self._if_escaped)] * TOP_SPEED
        self._width: i64 = len(self._blank)
        self._chances = [int(self._if_escaped)] * self._width if has_destination else [*self._blank]
        """A row of ranges for each amount that is left."""
        self._rows: i64 = 1

    def look_ahead(self, left: i64) -> None:
        """Before asking about a position with so much left."""
        while self._rows < max(left, 2):
            self._chances.extend(self._blank)
            for gap in range(i64(1), self._contest.escape):
                self._chances[self._place(gap, self._rows)] = self._best(gap, self._rows)
            self._rows += 1

    def _best(self, gap: i64, left: i64) -> i64:
        contest = self._contest
        rival = contest.theirs.expected(gap, 0, contest.sprint)
        endings, slip = self.endings(gap, left, rival), self.slip(gap)
        best: i64 = 0
        for forecast in contest.ours.choices(gap):
            best = max(best, self.worth(forecast, rival, endings, slip))
        return best

    def _place(self, gap: i64, left: i64) -> i64:
        return left * self._width + TOP_SPEED + gap

    def _place_after(self, gap: i64, left: i64, fled: i64) -> i64:
        if self._has_destination:
            return self._place(gap + fled, max(left - fled, 0) if fled else max(left - 1, 1))
        return self._place(gap + fled, left - 1)

    def _read(self, place: i64, fled: i64, chased: i64) -> i64:
        chance: i64 = self._chances[place - chased]
        gain = fled - chased
        if gain <= 0:
            return chance
        return either(min(self._shaken * gain * (gain + 1) >> 1, CERTAIN), self._if_escaped, chance)

    def after(self, gap: i64, left: i64, ours: i64, theirs: i64) -> i64:
        """If the sides cover so many more units, and the round then ends."""
        fled, chased = (ours, theirs) if self._is_quarry else (theirs, ours)
        return self._read(self._place_after(gap, left, fled), fled, chased)

    def endings(self, gap: i64, left: i64, rival: Forecast) -> ByUnits:
        """The side's chance for each number of units that it may cover in the round."""
        endings: ByUnits = (0, 0, 0, 0, 0, 0)
        for fled in range(i64(TOP_SPEED + 1)):
            at = self._place_after(gap, left, fled)
            by_chased = (
                self._read(at, fled, 0),
                self._read(at, fled, 1),
                self._read(at, fled, 2),
                self._read(at, fled, 3),
                self._read(at, fled, 4),
                self._read(at, fled, 5),
            )
            if self._is_quarry:
                endings = plus(endings, only(fled), average(by_chased, rival.units))
            else:
                endings = plus(endings, by_chased, average(rival.units, only(fled)))
        return endings

    def slip(self, gap: i64) -> i64:
        """That a scene change leads to an escape. Pursuers further back have time to react."""
        return self._contest.weights.scene_change * 8 // (gap + 4)

    def worth(self, forecast: Forecast, rival: Forecast, endings: ByUnits, slip: i64) -> i64:
        """The side's chance, if the round is run like this."""
        changes = forecast.scene_changes if self._is_quarry else rival.scene_changes
        slipped = min(share(changes, slip), CERTAIN)
        chance = either(slipped, self._if_escaped, average(endings, forecast.units))
        chance = either(_risk(rival.damage, self._rival_wear), CERTAIN, chance)
        return chance - share(chance, self.risk(forecast.damage))

    def risk(self, damage: i64) -> i64:
        """Of being spent, by damage of so many parts."""
        return _risk(damage, self._wear)


def _risk(damage: i64, wear: i64) -> i64:
    return min(share(damage, wear), _MOST_RISK)
