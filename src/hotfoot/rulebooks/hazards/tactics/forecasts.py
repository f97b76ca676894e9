"""What is likely to come of running at a speed, worked backwards from the end of the round."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from hotfoot.rulebooks.hazards.rules.cards import TOP_SPEED, Card
from hotfoot.rulebooks.hazards.tactics.chances import CERTAIN, ByUnits, average, only, plus, share
from hotfoot.rulebooks.hazards.tactics.deck_odds import FREE, Decks, SkillOdds

_USUAL_DEAL: Final = 2
_SPEEDS: Final = TOP_SPEED + 1


@final
@mypyc_attr(acyclic=True)
class Forecast:
    """Averages over the ways that the rest of a round may go."""

    def __init__(self) -> None:
        self.units: ByUnits = (0, 0, 0, 0, 0, 0)
        """The chance of ending with each number of them."""
        self.damage: i64 = 0
        """In DAMAGE_PARTS."""
        self.spare_cards: i64 = 0
        """Those that the next deal will leave room for. This and the next are times CERTAIN."""
        self.scene_changes: i64 = 0

    def include(self, other: "Forecast", chance: i64) -> None:
        self.units = plus(self.units, other.units, chance)
        self.damage += share(other.damage, chance)
        self.spare_cards += share(other.spare_cards, chance)
        self.scene_changes += share(other.scene_changes, chance)


@final
@mypyc_attr(acyclic=True)
class _Tries:
    """How one unseen card goes, for a side that has so many cards to try with."""

    def __init__(self) -> None:
        self.passed: i64 = 0
        """With the last of them, and not before."""
        self.slowed: ByUnits = (0, 0, 0, 0, 0, 0)
        """The chance of failing with them all, and being left with each speed."""
        self.damage: i64 = 0
        self.scene_changes: i64 = 0


@final
class Forecasts:
    """For one skill and distance bonus, each worked out when it is first wanted.

    A thrifty side spends nothing on a card that does no harm. Only the quarry minds scene changes.
    """

    def __init__(
        self, decks: Decks, odds: SkillOdds, bonus: i64, is_quarry: bool, thrifty: bool
    ) -> None:
        self._decks = decks
        self._odds = odds
        self._bonus = bonus
        self._is_quarry = is_quarry
        self._thrifty = thrifty
        self._tries: list[list[_Tries] | None] = [None] * _SPEEDS
        self._made: list[Forecast | None] = [None] * (2 * _SPEEDS * _SPEEDS * (odds.limit + 1))

    def before(self, step: i64, speed: i64, hand: i64, bold: bool) -> Forecast:
        """A bold side runs on when its cards are gone, and any other halts."""
        stops = speed < step or not (hand or bold)
        if stops:
            speed = 0
        matters = bold and step < speed + (0 if hand else 1)
        place = ((hand * _SPEEDS + speed) * _SPEEDS + step - 1) * 2 + (1 if matters else 0)
        forecast = self._made[place]
        if forecast is None:
            forecast = self._stopped(step, hand) if stops else self._ran(step, speed, hand, bold)
            self._made[place] = forecast
        return forecast

    def _stopped(self, step: i64, hand: i64) -> Forecast:
        forecast = Forecast()
        forecast.units = only(step - 1)
        forecast.spare_cards = CERTAIN * min(hand, self._odds.limit - _USUAL_DEAL)
        return forecast

    def _ran(self, step: i64, speed: i64, hand: i64, bold: bool) -> Forecast:
        by_hand, forecast = self._tries_at(speed), Forecast()
        tries = by_hand[hand]
        forecast.damage, forecast.scene_changes = tries.damage, tries.scene_changes
        for spent in range(hand + 1):
            onward = self.before(step + 1, speed, hand - spent, bold)
            forecast.include(onward, by_hand[spent].passed)
        for slowed in range(speed + 1):
            if chance := average(tries.slowed, only(slowed)):
                # A side slowed to less than this step does not cover its unit.
                onward = self.before(step if slowed < step else step + 1, slowed, 0, bold)
                forecast.include(onward, chance)
        return forecast

    def _tries_at(self, speed: i64) -> list[_Tries]:
        by_hand = self._tries[speed]
        if by_hand is None:
            by_hand = self._tries[speed] = [_Tries() for _ in range(self._odds.limit + 1)]
            for kind in self._decks.kinds:
                self._meet(by_hand, kind.card, kind.chance, speed)
        return by_hand

    def _meet(self, by_hand: list[_Tries], card: Card, weight: i64, speed: i64) -> None:
        chance = self._odds.against(card, speed, 0, self._bonus, self._is_quarry)
        damage = self._decks.damage(card, speed)
        slowed: i64 = card.speed_after_failing(speed) if card.has_consequences() else speed
        harmless = card.optional or (not damage and slowed == speed)
        if chance == FREE or (not self._is_quarry if card.scene else self._thrifty and harmless):
            by_hand[0].passed += weight
            return
        failing, left_with = weight, only(slowed)
        passing: i64 = 0
        for tries in by_hand:
            tries.passed += passing
            tries.slowed = plus(tries.slowed, left_with, failing)
            tries.damage += share(damage, failing)
            tries.scene_changes += weight - failing if card.scene else 0
            passing = share(failing, chance)
            failing -= passing
