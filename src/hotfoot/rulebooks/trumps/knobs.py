"""What balancing may change: the start, how hard a card is to convert, and the opposition."""

from typing import Final

from hotfoot.engine.knobs import Knob, each, of_the, opposition
from hotfoot.rulebooks.trumps.rules.state import FAR_BEHIND, ON_THEIR_HEELS
from hotfoot.rulebooks.trumps.scenario import (
    MAX_AP,
    MAX_DIFFICULTY,
    MAX_HEALTH,
    MAX_MODIFIER,
    TrumpsScenario,
)

_SINGLED_OUT: Final = 3
"""How many follows get a knob of their own."""


def knobs(scenario: TrumpsScenario) -> list[Knob]:
    foes = opposition(scenario.quarry, scenario.pursuers)
    converting = each(foes, "constitution") | each(foes, "gymnast") | each(foes, "understanding")
    return [
        *of_the("scene", *_positions(scenario)),
        *of_the("place", Knob.together(scenario.difficulties(), 10, 1, MAX_DIFFICULTY)),
        *of_the(
            "opposition",
            Knob.in_turn(each(foes, "ap"), 3, 1, MAX_AP),
            Knob.together(each(foes, "health"), 24, 2, MAX_HEALTH, step=2),
            Knob.together(each(foes, "strength"), 6, 0, MAX_MODIFIER),
            Knob.together(converting, 8, -5, MAX_MODIFIER),
        ),
    ]


def _positions(scenario: TrumpsScenario) -> list[Knob]:
    follows = scenario.pursuers
    placed = [follow for follow in follows if follow.position]
    others = [follow for follow in follows if not follow.position]
    opening = [_position("position", scenario.position)] if others else []
    # One follow is left to the opening position, which would otherwise place nobody.
    singles = [*placed, *(follow for follow in others[1:] if not follow.hero)][:_SINGLED_OUT]
    return opening + [
        _position(f"{follow.name}.position", follow.position, scenario.position)
        for follow in singles
    ]


def _position(setting: str, now: int | None, usual: int | None = None) -> Knob:
    if start := now or usual:
        return Knob.of(setting, start, ON_THEIR_HEELS, FAR_BEHIND)
    # A card gives 3½ on average.
    return Knob.through(setting, None, [4, 5], [3, 2])
