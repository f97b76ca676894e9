"""What cards would ask of a side that has not come to them yet."""

from collections import Counter
from functools import cache

from hotfoot.rulebooks.hazards import card_text
from hotfoot.rulebooks.hazards.rules import facing
from hotfoot.rulebooks.hazards.rules.cards import TOP_SPEED
from hotfoot.rulebooks.hazards.rules.checks import chance_of
from hotfoot.rulebooks.hazards.rules.runners import Team
from hotfoot.rulebooks.hazards.rules.state import CardInPlay, Scene

_Shares = Counter[float | None]
"""How many cards give each chance to one try. None is for those that take no try."""


def as_if_facing(scene: Scene, team: Team, laid: CardInPlay) -> Scene:
    """A copy, so that the rules themselves can say what the card needs."""
    twin = scene.copy()
    twin.range, twin.facer, twin.facing = scene.range, twin.team(team.side), laid
    return twin


def risks_by_speed(scene: Scene, team: Team) -> dict[int, float]:
    """The chance of failing a card this round, for a side that tries only what can hurt it.

    Each card is taken to be any that is left in the deck, and not made harder by the quarry.
    """
    deck, standing = scene.course.deck, scene.standing or {}
    left = Counter(card for n, card in enumerate(deck) if scene.pursuit_deck.has(n))
    unseen = {CardInPlay(standing.get(card.key, card)): copies for card, copies in left.items()}
    twin, chance = as_if_facing(scene, team, scene.facing), cache(chance_of)

    failure = cache(card_text.failure)

    def shares(cards: dict[CardInPlay, int]) -> _Shares:
        found: _Shares = Counter()
        for twin.facing, copies in cards.items():
            card = facing.faced_card(twin)
            tn = facing.target_number(twin, card)
            harmless = facing.may_pass_by(twin, card) or not failure(card)
            if facing.is_free(twin, card, tn) or (harmless and not twin.facing.scene):
                found[None] += copies
            else:
                skill, modifier = facing.skill_used(twin, card), facing.weather_modifier(twin, card)
                found[chance(scene, skill, modifier, tn, 1)] += copies
        return found

    risks = {}
    for speed in range(1, TOP_SPEED + 1):
        twin.facer.speed = speed
        known = [] if team.is_quarry else [shares({laid: 1}) for laid in scene.trail]
        risks[speed] = _risk([*known, *[shares(unseen)] * speed][:speed], team.hand)
    return risks


def _risk(steps: list[_Shares], hand: int) -> float:
    failing = [0.0] * (hand + 1)  # From here to the end of the round, with each size of hand.
    for shares in reversed(steps):
        before, cards = [0.0] * (hand + 1), shares.total()
        for chance, copies in shares.items():
            risk = 1.0
            for held in range(hand + 1):
                if chance is None:
                    risk = failing[held]
                elif held:
                    risk = chance * failing[held - 1] + (1 - chance) * risk
                before[held] += risk * copies / cards
        failing = before
    return failing[hand]
