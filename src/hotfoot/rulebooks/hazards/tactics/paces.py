"""How a side is expected to run in a round for which it has yet to be dealt."""

from typing import Final, final

from mypy_extensions import i64

from hotfoot.rulebooks.hazards.rules.cards import TOP_SPEED
from hotfoot.rulebooks.hazards.rules.dealing import DEAL_TN
from hotfoot.rulebooks.hazards.rules.runners import Runner, Team
from hotfoot.rulebooks.hazards.rules.state import Scene
from hotfoot.rulebooks.hazards.tactics.chances import CERTAIN, share
from hotfoot.rulebooks.hazards.tactics.deck_odds import Decks
from hotfoot.rulebooks.hazards.tactics.forecasts import Forecast, Forecasts

_BANDS: Final = 5
"""Of two ranges each. The pursuers' distance bonus is taken to be the same within one."""
_WAYS: Final = [(1, False), (2, False), (3, False), (4, False), (3, True), (5, True)]
"""The speeds that a look ahead picks from, and whether to run on once out of cards."""


@final
class Pace:
    """One's own side is thrifty with its cards, and the other is expected to play as `plain`."""

    def __init__(self, scene: Scene, team: Team, decks: Decks, thrifty: bool) -> None:
        scenario = scene.settings.scenario
        self._decks = decks
        self._is_quarry = team.is_quarry
        self._thrifty = thrifty
        self._leaders = [team.primary]
        if scene.settings.take_turns:
            characters = [one for one in scene.runners if one.sheet.kind == "character"]
            self._leaders = [one for one in characters if one.side is team.side]
        companions = len(scenario.quarry if team.is_quarry else scenario.pursuers) - 1
        self._deal_tn: i64 = DEAL_TN - companions
        self._bump: i64 = scene.settings.bump
        self._forecasts: dict[int, Forecasts] = {}
        self._choices: list[list[Forecast] | None] = [None] * _BANDS
        self._expected: list[Forecast | None] = [None] * (_BANDS * (TOP_SPEED + 1))

    def forecasts(self, leader: Runner, gap: i64) -> Forecasts:
        band = self._band(gap)
        key: int = leader.skill.slot * _BANDS + band
        known = self._forecasts.get(key)
        if known is None:
            odds, bonus = self._decks.odds(leader.skill), 0 if self._is_quarry else 2 * band + 1
            known = Forecasts(self._decks, odds, bonus, self._is_quarry, self._thrifty)
            self._forecasts[key] = known
        return known

    def choices(self, gap: i64) -> list[Forecast]:
        choices = self._choices[self._band(gap)]
        if choices is None:
            choices = self._choices[self._band(gap)] = []
            for speed, bold in _WAYS:
                choices.append(Forecast())
                for leader in self._leaders:
                    self._add(choices[-1], leader, gap, speed, bold, CERTAIN)
        return choices

    def expected(self, gap: i64, declared: i64, sprint: i64) -> Forecast:
        """Of a rival. Until they declare, there is that chance of top speed and not their usual."""
        place = self._band(gap) * (TOP_SPEED + 1) + declared
        forecast = self._expected[place]
        if forecast is None:
            forecast = self._expected[place] = Forecast()
            for leader in self._leaders:
                usual = declared or leader.sheet.speed
                self._add(forecast, leader, gap, usual, True, CERTAIN - sprint)
                if sprint:
                    self._add(forecast, leader, gap, declared or TOP_SPEED, True, sprint)
        return forecast

    def _band(self, gap: i64) -> i64:
        return 0 if self._is_quarry else min((gap - 1) >> 1, _BANDS - 1)

    def _add(self, to: Forecast, leader: Runner, gap: i64, speed: i64, bold: bool, of: i64) -> None:
        """Over the hands that the leader may be dealt, on top of one card that they kept."""
        odds, forecasts = self._decks.odds(leader.skill), self.forecasts(leader, gap)
        of //= len(self._leaders)
        at_least: i64 = CERTAIN
        for hand in range(i64(2), odds.limit + 1):
            more = odds.chance(self._deal_tn + (hand - 2) * self._bump) if hand < odds.limit else 0
            to.include(forecasts.before(1, speed, hand, bold), share(at_least - more, of))
            at_least = more
