"""What balancing may change: the lead, the route, and how the opposition runs and fights."""

from typing import Final

from hotfoot.engine.knobs import Knob, captives, of_the, opposition
from hotfoot.rulebooks.locations.scenario import (
    MAX_HARDER,
    MAX_MOVE,
    MAX_ROUTE,
    LocationsScenario,
    Participant,
)

_LONGEST_LEAD: Final = 8
_USUAL_VALUES: Final = (5, 95)


def knobs(scenario: LocationsScenario) -> list[Knob]:
    scene = [Knob.of("lead", scenario.lead, 1, max(_LONGEST_LEAD, scenario.lead))]
    if not scenario.route:
        scene.append(Knob.around("length", scenario.length, 12, 3, MAX_ROUTE))
    if not scenario.everyone:
        scene.append(Knob.through("everyone", False, [True], []))
    side = opposition(scenario.quarry, scenario.pursuers)
    foes = [one for one in side if not one.rides_with]
    contest = "dodge" if side is scenario.quarry else "brawl"
    on_foot = {
        f"{one.name}.skills.{contest}": one.value_of(contest) for one in foes if not one.vehicle
    }
    return [
        *of_the("scene", *scene),
        *of_the("place", Knob.of("harder", scenario.harder, -MAX_HARDER, MAX_HARDER)),
        *of_the(
            "opposition",
            Knob.together(dict(map(_move, foes)), 3, 1, MAX_MOVE),
            Knob.together(dict(map(_speed_roll, foes)), 40, *_USUAL_VALUES, step=5),
            Knob.together(on_foot, 50, *_USUAL_VALUES, step=5),
            captives(scenario.quarry, side),
        ),
    ]


def _speed_roll(one: Participant) -> tuple[str, int]:
    if one.vehicle:
        return f"{one.name}.skills.drive", one.value_of("drive")
    return f"{one.name}.con", one.con


def _move(one: Participant) -> tuple[str, int]:
    if one.vehicle:
        return f"{one.name}.vehicle.move", one.vehicle.move
    return f"{one.name}.move", one.move
