"""A sensible way to play: spend health on cards when they may turn the minute."""

from typing import Final, final

from mypy_extensions import i64

from hotfoot.engine.parts import Side
from hotfoot.rulebooks.trumps.rules.cards import (
    DIAMONDS,
    SUIT_SIZE,
    Hand,
    grade_of,
    rank_of,
    suit_of,
)
from hotfoot.rulebooks.trumps.rules.converting import may_convert
from hotfoot.rulebooks.trumps.rules.drawing import cards_short
from hotfoot.rulebooks.trumps.rules.state import (
    FAR_BEHIND,
    FOLLOWS,
    LEADS,
    LOST_THEM,
    NEAREST,
    ON_THEIR_HEELS,
    Cluster,
    Runner,
    Scene,
)
from hotfoot.rulebooks.trumps.tactics.plain import Plain
from hotfoot.rulebooks.trumps.tactics.weights import WEIGHTS, Weights

_ACE: Final = SUIT_SIZE - 1
_ONE: Final = 20
"""Diamonds are counted in twentieths: a card that may convert is so many faces of the d20."""
_NONE: Final = -1
_MINUTE: Final = 10
"""Time is counted in tenths of one."""
_HARD_TO_BEAT: Final = 4
"""A hand of so many cards."""


@final
class Smart(Plain):
    """Like `plain`, it pays for fatigue whenever it can: health is no use to one who stops."""

    def __init__(self, weights: Weights = WEIGHTS) -> None:
        self._weights = weights

    def convert(self, scene: Scene, cluster: Cluster) -> str:
        return "all" if _worth_converting(scene, cluster) else "stop"

    def buy(self, scene: Scene, cluster: Cluster) -> int:
        weakest = _weakest(scene, cluster)
        if weakest is None or weakest.health == 1:
            return 0
        if cluster is NEAREST:
            if not _leads_buy(scene, weakest, self._weights):
                return 0
            return 0 if _needs_the_health(scene, weakest) or _would_free_the_rest(scene) else 1
        if _can_outlast(scene, weakest):
            return super().buy(scene, cluster)
        return _follows_buy(scene, cluster, weakest, self._weights)


def _needs_the_health(scene: Scene, lead: Runner) -> bool:
    """The hand will probably do, and the lead may tire before near follows are spent or lost."""
    nearest: i64 = LOST_THEM
    for follow in scene.runners:
        if follow.runs_for(FOLLOWS):
            nearest = min(nearest, follow.position)
    if scene.hand(NEAREST).size < _HARD_TO_BEAT or nearest > ON_THEIR_HEELS + 1:
        return False
    is_over_at = min(_last_spent_at(scene, FOLLOWS), _first_lost_at(scene, nearest))
    return _spent_at(scene, lead) <= is_over_at + _MINUTE


def _would_free_the_rest(scene: Scene) -> bool:
    """A capture is near, by a follow who would otherwise outlast the faster leads as well."""
    return _has_faster_leads(scene) and any(
        follow.position == ON_THEIR_HEELS
        and follow.runs_for(FOLLOWS)
        and _spent_at(scene, follow) > _last_spent_at(scene, LEADS)
        for follow in scene.runners
    )


def _can_outlast(scene: Scene, follow: Runner) -> bool:
    """Fatigue should stop every lead first, and an early capture would let faster ones go."""
    if follow.position == FAR_BEHIND:
        return False
    theirs = _last_spent_at(scene, LEADS)
    if _has_faster_leads(scene):
        return theirs <= _last_spent_at(scene, FOLLOWS) + _MINUTE
    is_soon = theirs <= _first_lost_at(scene, follow.position)
    return is_soon and theirs <= _last_spent_at(scene, FOLLOWS)


def _has_faster_leads(scene: Scene) -> bool:
    return any(one.cluster is not NEAREST and one.runs_for(LEADS) for one in scene.runners)


def _first_lost_at(scene: Scene, position: i64) -> i64:
    return _MINUTE * (scene.round + LOST_THEM - position)


def _last_spent_at(scene: Scene, side: Side) -> i64:
    last: i64 = 0
    for runner in scene.runners:
        if runner.runs_for(side):
            last = max(last, _spent_at(scene, runner))
    return last


def _spent_at(scene: Scene, runner: Runner) -> i64:
    """When fatigue will have taken their health, if every test costs what it does on average."""
    minute: i64 = max(scene.round, runner.free_until)
    health: i64 = 2 * _ONE * runner.health
    while True:
        difficulty = scene.settings.difficulty(minute - runner.free_until)
        needs: i64 = difficulty - runner.sheet.constitution
        cost = needs * (needs - 1) if needs > 0 else 0
        if cost >= health:
            return _MINUTE * minute + _MINUTE * health // cost
        minute, health = minute + 1, health - cost


def _weakest(scene: Scene, cluster: Cluster) -> Runner | None:
    weakest: Runner | None = None
    for runner in scene.runners:
        if runner.runs_in(cluster) and (weakest is None or runner.health < weakest.health):
            weakest = runner
    return weakest


def _top_diamond(hand: Hand) -> i64:
    top: i64 = _NONE
    cards = hand.cards
    for place in range(hand.size):
        card: i64 = cards[place]
        if suit_of(card) == DIAMONDS and rank_of(card) > top:
            top = rank_of(card)
    return top


def _diamonds(scene: Scene, cluster: Cluster, runner: Runner, lowest: i64) -> i64:
    """How many diamonds of at least that rank the runner's hand is likely to end with."""
    hand, sheet = scene.hand(cluster), runner.sheet
    cards, difficulties = hand.cards, scene.settings.difficulties
    converts = runner.position != ON_THEIR_HEELS
    total: i64 = 0
    for place in range(hand.size):
        card: i64 = cards[place]
        suit = suit_of(card)
        if rank_of(card) < lowest:
            continue
        if suit == DIAMONDS:
            total += _ONE
        elif converts:
            faces: i64 = _ONE + 1 + sheet.modifier(suit) - difficulties[grade_of(card)]
            if faces > _ONE:
                total += _ONE
            elif faces > 0:
                total += faces
    return total


def _leads_buy(scene: Scene, lead: Runner, weights: Weights) -> bool:
    """Until they hold a good diamond, or more cards than the follows will draw."""
    close, most_cards = False, 0
    for runner in scene.runners:
        if runner.runs_for(FOLLOWS):
            close = close or runner.position == ON_THEIR_HEELS
            most_cards = max(most_cards, runner.ap)
    hand = scene.hand(NEAREST)
    ahead: i64 = hand.size - most_cards
    kept = (1 if close else weights.reserve) + weights.dearer * ahead
    if ahead >= (2 if close else 1) or lead.health <= kept:
        return False
    return _top_diamond(hand) < (weights.close_diamond if close else weights.good_diamond)


def _follows_buy(scene: Scene, cluster: Cluster, follow: Runner, weights: Weights) -> int:
    """While they seem to be losing the minute, and the cards to turn it are worth their price."""
    lead = scene.first_of(NEAREST)
    short: i64 = cards_short(scene, cluster)
    if lead is None or short >= follow.health:
        return 0
    top = _top_diamond(scene.hand(NEAREST))
    budget = _budget(scene, follow, weights)
    if top == _ACE or weights.to_match * short > budget:
        return 0
    close = follow.position == ON_THEIR_HEELS
    if top != _NONE:
        lacking = _ONE - _diamonds(scene, cluster, follow, top + 1)
        above = _ACE - top
        # Conversions add to the outs, the more so as the ranks to convert get lower.
        if not _affordable(lacking, above if close else above + above * above // 8, budget):
            return 0
        if lacking > _ONE - weights.likely:
            return max(1, int(short))
    if short:
        return short
    lacking = _diamonds(scene, NEAREST, lead, 0) - _diamonds(scene, cluster, follow, 0)
    # Outs are fewer than the diamonds to be had, since most must also rank higher.
    return 1 if lacking > 0 and _affordable(lacking, 8 if close else 16, budget) else 0


def _budget(scene: Scene, follow: Runner, weights: Weights) -> i64:
    """In tenths of a card. Leads who are still out of reach will need some of the health."""
    position = follow.position
    share: i64 = weights.to_capture if position == ON_THEIR_HEELS else weights.to_gain
    if position == FAR_BEHIND:
        share = weights.to_stay_in
    else:
        for runner in scene.runners:
            if runner.runs_for(LEADS) and runner.cluster is not NEAREST:
                share >>= 2
    return share * (follow.health - 1)


def _affordable(lacking: i64, outs: i64, budget: i64) -> bool:
    """Will the budget buy the diamonds that are lacking, with so many outs in the pack?"""
    return 10 * lacking * 4 * SUIT_SIZE <= budget * outs * _ONE


def _worth_converting(scene: Scene, cluster: Cluster) -> bool:
    """A try costs nothing, but the follows skip it when they cannot beat the leads anyway."""
    if not may_convert(scene, cluster):
        return False
    top = _top_diamond(scene.hand(NEAREST))
    if cluster is NEAREST:
        return top != _ACE
    hand = scene.hand(cluster)
    if cards_short(scene, cluster) == 0:
        for place in range(hand.size):
            if rank_of(hand.cards[place]) > top:
                return True
    return False
