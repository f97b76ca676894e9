"""What balancing may change: the distances, every DC at once, and the opposition's legs."""

from typing import Final

from hotfoot.engine.knobs import Knob, captives, each, of_the, opposition
from hotfoot.rulebooks.dashes.notation import MAX_SPEED
from hotfoot.rulebooks.dashes.scenario import MAX_FEET, MAX_HARDER, DashesScenario

_HIDING: Final = ("poor", "some", "good")
_NEW_DESTINATIONS: Final = (900, 750, *range(600, 59, -30))
_USUAL_ABILITIES: Final = (-5, 10)


def knobs(scenario: DashesScenario) -> list[Knob]:
    foes = opposition(scenario.quarry, scenario.pursuers)
    at = _HIDING.index(scenario.hiding)
    # A quarry hides and twists free by Dexterity, and a pursuer grabs by Strength.
    contest = "dexterity" if foes is scenario.quarry else "strength"
    return [
        *of_the(
            "scene",
            _head_start(scenario),
            _feet("sight", scenario.sight, 15, 6),
            _feet("escape", scenario.escape, 15, 10, least=max(scenario.gap, scenario.sight) + 15),
            _feet("destination", scenario.destination, 30, 12)
            if scenario.destination
            else Knob.through("destination", None, [], _NEW_DESTINATIONS),
        ),
        *of_the(
            "place",
            Knob.around("harder", scenario.harder, 6, -MAX_HARDER, MAX_HARDER),
            Knob.through("hiding", scenario.hiding, _HIDING[at + 1 :], _HIDING[:at][::-1]),
        ),
        *of_the(
            "opposition",
            Knob.together(each(foes, "speed"), 20, 10, MAX_SPEED, step=5),
            Knob.together(each(foes, "constitution"), 4, *_USUAL_ABILITIES),
            Knob.together(each(foes, contest), 4, *_USUAL_ABILITIES),
            captives(scenario.quarry, foes),
        ),
    ]


def _head_start(scenario: DashesScenario) -> Knob:
    if any(one.position is None for one in scenario.quarry):
        return Knob.together({"gap": scenario.gap}, 150, 5, MAX_FEET, step=5)
    return Knob.together(each(scenario.quarry, "position"), 150, 5, MAX_FEET, step=5)


def _feet(setting: str, now: int, step: int, notches: int, least: int = 15) -> Knob:
    reach = step * notches
    return Knob.of(setting, now, max(least, now - reach), min(MAX_FEET, now + reach), step)
