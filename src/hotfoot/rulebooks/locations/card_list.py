"""The hazards and barriers that a designer can vary."""

from hotfoot.engine.card_list import CardList
from hotfoot.rulebooks.locations.scenario import LocationsScenario


def card_list(scenario: LocationsScenario) -> CardList:
    entries = scenario.route or [entry for entry, _ in scenario.to_deal_from()]
    in_the_way = [entry for entry in entries if entry.kind != "clear"]
    if scenario.route:
        return CardList("location", "route", in_the_way, False, lambda one: {"name": one["name"]})
    return CardList("location", "route", in_the_way, True)
