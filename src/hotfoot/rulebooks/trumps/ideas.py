"""The terms in which the Master rules on a player's idea. Only the cards can end the chase."""

from functools import partial
from typing import Final

from hotfoot.engine.checks import DIFFICULTIES, Check, Difficulty
from hotfoot.engine.ideas import Effect, Ideas
from hotfoot.engine.table import Table
from hotfoot.rulebooks.trumps.rules import cards
from hotfoot.rulebooks.trumps.rules.converting import SKILLS
from hotfoot.rulebooks.trumps.rules.state import (
    D20,
    FAR_BEHIND,
    FOLLOWS,
    ON_THEIR_HEELS,
    Runner,
    Scene,
)

_SUITS: Final = {
    "constitution": cards.CLUBS,
    "gymnast": cards.SPADES,
    "understanding": cards.HEARTS,
}
_HEALTH: Final = 3


def _check(scene: Scene, runner: Runner, skill: str, difficulty: Difficulty) -> Check:
    suit, target = _SUITS[skill], scene.settings.difficulty(DIFFICULTIES.index(difficulty))
    return Check(D20, target, [(SKILLS[suit], runner.sheet.modifier(suit))], any_total=True)


def _gain_ground(steps: int, scene: Scene, table: Table, runner: Runner) -> None:
    """Only follows have a position, so what a lead gains, they all lose."""
    movers, change = ([runner], -steps) if runner.side is FOLLOWS else (scene.runners, steps)
    arrivals: dict[int, list[Runner]] = {}
    for one in movers if runner.is_running() else []:
        position = min(FAR_BEHIND, max(ON_THEIR_HEELS, one.position + change))
        if one.runs_for(FOLLOWS) and not one.is_unplaced() and position != one.position:
            one.moved_from, one.position = one.moved_from or one.position, position
            arrivals.setdefault(position, []).append(one)
    for position, who in sorted(arrivals.items()):
        table.tell("closed-in" if change < 0 else "dropped-back", who=who, position=position)


def _convert_best(scene: Scene, table: Table, runner: Runner) -> None:
    if scene.dealt_in != scene.round or runner.cluster is None or not runner.is_running():
        return
    hand = scene.hand(runner.cluster)
    if plain := [card for card in hand.held() if cards.suit_of(card) != cards.DIAMONDS]:
        best = max(plain, key=cards.rank_of)
        hand.cards[hand.cards.index(best)] = best | cards.TRIED | cards.CONVERTED
        table.tell("converted", who=runner, card=cards.as_drawn(best))


def _recover(scene: Scene, table: Table, runner: Runner) -> None:
    gained = min(_HEALTH, runner.sheet.health - runner.health)
    if gained > 0 and runner.is_running():
        runner.health += gained
        table.tell("recovered", who=runner, gained=gained, health=runner.health)


def _hurt(scene: Scene, table: Table, runner: Runner) -> None:
    damage = min(_HEALTH, runner.health - 1)
    if damage and runner.is_running():
        runner.health -= damage
        table.tell("hurt", who=runner, damage=damage, health=runner.health)


_GAINS: Final = (
    Effect("gain", "They gain a step", partial(_gain_ground, 1)),
    Effect("gain-more", "They gain 2 steps", partial(_gain_ground, 2)),
    Effect("diamond", "Their highest ♣, ♠ or ♥ becomes a ♦", _convert_best),
    Effect("recover", f"They get back {_HEALTH} health", _recover),
)
_COSTS: Final = (
    Effect("lose", "They lose a step", partial(_gain_ground, -1)),
    Effect("hurt", f"They lose {_HEALTH} health", _hurt),
)

IDEAS: Final = Ideas(
    skills=lambda scene: {key: SKILLS[suit] for key, suit in _SUITS.items()},
    check=_check,
    gains=lambda scene: _GAINS,
    costs=lambda scene: _COSTS,
)
