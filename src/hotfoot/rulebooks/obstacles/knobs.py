"""What balancing may change: the lead and the limits, the obstacles, and the opposition's pace."""

from collections.abc import Iterator
from typing import Final

from hotfoot.engine.knobs import Knob, of_the, opposition
from hotfoot.engine.table import ROUND_LIMIT
from hotfoot.rulebooks.obstacles.course import MAX_DELAY, MAX_POINTS
from hotfoot.rulebooks.obstacles.rules.course import Obstacle, Settings
from hotfoot.rulebooks.obstacles.scenario import MAX_HARDER, MAX_LENGTH, ObstaclesScenario

_SINGLED_OUT: Final = 12
"""How many obstacles of a written course may have their points or their delay changed."""
_USUAL_MODIFIERS: Final = (-10, 60)


def knobs(scenario: ObstaclesScenario) -> list[Knob]:
    settings = Settings(scenario)
    size = len(scenario.quarry if scenario.rolls("quarry") else scenario.pursuers)
    written = [] if settings.dealer else _uniquely_named(scenario, settings)[:_SINGLED_OUT]
    points = {f"{one.name}.points": settings.points_for(one, size) for one in written}
    foes = opposition(scenario.quarry, scenario.pursuers)
    if scenario.rolls("quarry" if foes is scenario.quarry else "pursuers"):
        totals = {f"{one.name}.skills.{it}": n for one in foes for it, n in one.skills.items()}
        pace = Knob.together(totals, 6, *_USUAL_MODIFIERS)
    else:
        delays = {f"{one.name}.delay": one.asks.delay for one in written if foes}
        pace = Knob.in_turn(delays, 2, 1, MAX_DELAY)
    return [
        *of_the("scene", *_distances(scenario, settings)),
        *of_the(
            "place",
            Knob.around("harder", scenario.harder, 10, -MAX_HARDER, MAX_HARDER),
            Knob.in_turn(points, 3, 1, MAX_POINTS),
        ),
        *of_the("opposition", pace),
    ]


def _distances(scenario: ObstaclesScenario, settings: Settings) -> Iterator[Knob]:
    if scenario.pursuers:
        yield Knob.around("lead", scenario.head_start(), 4, int(not scenario.race))
    if settings.dealer:
        yield Knob.around("length", scenario.length, 8, 2, MAX_LENGTH)
    if settings.shake:
        yield Knob.around("shake", settings.shake, 4, 2)
    if scenario.rounds:
        yield Knob.around("rounds", scenario.rounds, 6, 2, ROUND_LIMIT)


def _uniquely_named(scenario: ObstaclesScenario, settings: Settings) -> list[Obstacle]:
    course = settings.first_course.obstacles
    names = [one.name.casefold() for one in course]
    names += [one.name.casefold() for one in scenario.characters()]
    return [one for one in course if names.count(one.name.casefold()) == 1]
