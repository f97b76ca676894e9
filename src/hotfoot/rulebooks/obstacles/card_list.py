"""The obstacles that a designer can vary."""

from hotfoot.engine.card_list import CardList
from hotfoot.engine.scenario import Keys
from hotfoot.rulebooks.obstacles.from_place import obstacle_of
from hotfoot.rulebooks.obstacles.scenario import ObstaclesScenario


def card_list(scenario: ObstaclesScenario) -> CardList:
    if scenario.obstacles or not scenario.place:
        return CardList("obstacle", "obstacles", scenario.obstacles, False, _cleared)
    dealt_from = [obstacle_of(entry, scenario.place) for entry in scenario.to_deal_from()]
    return CardList("obstacle", "obstacles", dealt_from, True)


def _cleared(obstacle: Keys) -> Keys:
    """These rules have no clear ground, so it is as easy as an obstacle can be."""
    return obstacle | {"checks": dict.fromkeys(obstacle["checks"], 1), "points": 1, "delay": 1}
