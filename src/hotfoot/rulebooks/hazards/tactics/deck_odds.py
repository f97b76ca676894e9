"""What a practised player knows of the two decks: their make-up, and never their order."""

from typing import Final, final

from mypy_extensions import i64

from hotfoot.rulebooks.hazards.rules.cards import ActionCard, Card, Skill
from hotfoot.rulebooks.hazards.rules.effects import opposed_result
from hotfoot.rulebooks.hazards.rules.facing import bonus_at, needs_no_check
from hotfoot.rulebooks.hazards.rules.state import Scene
from hotfoot.rulebooks.hazards.tactics.chances import CERTAIN

FREE: Final = -1
"""In place of a chance, for a check that takes no card."""
DAMAGE_PARTS: Final = 10_000
"""Average damage is counted in so many parts of a point."""
_HIGHEST_TN: Final = 120


@final
class Kind:
    """The cards of the pursuit deck that play alike."""

    def __init__(self, card: Card) -> None:
        self.card = card
        self.chance: i64 = 0


@final
class Decks:
    """For one course."""

    def __init__(self, scene: Scene) -> None:
        self.actions = scene.settings.action_deck
        self._damage = [0] * len(self.actions[0].total)
        """The average of each reading, in DAMAGE_PARTS."""
        kinds: dict[object, Kind] = {}
        each: i64 = CERTAIN // len(scene.course.deck)
        self.scene_changes: i64 = 0
        """Their share of the deck."""
        self.usual_damage: i64 = 0
        """Of an unseen card, to a runner with nothing to spend on it."""
        for card in scene.course.deck:
            kinds.setdefault(_kind(card), Kind(card)).chance += each
            self.scene_changes += each if card.scene else 0
            self.usual_damage += 0 if card.optional else self.damage(card, 1)
        self.usual_damage //= len(scene.course.deck)
        self.kinds = list(kinds.values())
        self.kinds[0].chance += CERTAIN - each * len(scene.course.deck)
        self._skills: list[SkillOdds | None] = [None] * len(self._damage)

    def damage(self, card: Card, speed: i64) -> i64:
        """The average for failing, in DAMAGE_PARTS."""
        if card.damage is None or not (card.has_consequences() or card.effect == "wild"):
            return 0
        slot = card.damage.slot
        if not self._damage[slot]:
            total = sum([action.total[slot] for action in self.actions])
            self._damage[slot] = DAMAGE_PARTS * total // len(self.actions)
        damage: i64 = self._damage[slot]
        if card.effect == "per-speed":
            return damage * speed
        return damage + DAMAGE_PARTS * speed if card.effect == "plus-speed" else damage

    def odds(self, skill: Skill) -> "SkillOdds":
        odds = self._skills[skill.slot]
        if odds is None:
            odds = self._skills[skill.slot] = SkillOdds(self.actions, skill)
        return odds

    def chance_to_beat(self, skill: Skill, rival: Skill) -> i64:
        odds = self.odds(skill)
        total: i64 = 0
        for card in self.actions:
            total += odds.chance(opposed_result(card, rival) + 1)
        return total // len(self.actions)


def _kind(card: Card) -> object:
    damage = -1 if card.damage is None else card.damage.slot
    check = (card.tn, card.distance, card.always_check, card.optional, card.is_break)
    return (check, card.slow, card.cap, damage, card.scene, card.effect)


@final
class SkillOdds:
    """One card's chance of reaching each number."""

    def __init__(self, actions: list[ActionCard], skill: Skill) -> None:
        self.limit: i64 = skill.rank + 1
        """Of the hand."""
        results = [min(card.best[skill.slot], _HIGHEST_TN) for card in actions if not card.critical]
        reaching = [0] * (max([0, *results]) + 2)
        for result in results:
            reaching[result] += 1
        for tn in range(len(reaching) - 2, -1, -1):
            reaching[tn] += reaching[tn + 1]
        self._chances = [CERTAIN * cards // len(actions) for cards in reaching]
        self._hopeless: i64 = len(reaching) - 1

    def chance(self, tn: i64) -> i64:
        return self._chances[0 if tn < 0 else tn if tn < self._hopeless else self._hopeless]

    def against(self, card: Card, speed: i64, hardening: i64, bonus: i64, is_quarry: bool) -> i64:
        if needs_no_check(card):
            return FREE
        if card.effect == "weather":
            return self.chance(card.tn)
        tn: i64 = card.tn + hardening + speed - bonus_at(bonus, card, hardening)
        return FREE if tn <= 0 and not is_quarry and not card.always_check else self.chance(tn)
