"""The complications that a designer can vary."""

from hotfoot.engine.card_list import CardList
from hotfoot.rulebooks.dashes.scenario import DashesScenario


def card_list(scenario: DashesScenario) -> CardList:
    from_place = scenario.place is not None and not scenario.complications
    return CardList("complication", "complications", scenario.table(), from_place)
