"""The cards that a designer can vary."""

from hotfoot.engine.card_list import CardList
from hotfoot.rulebooks.hazards.from_place import deck_of
from hotfoot.rulebooks.hazards.scenario import HazardsScenario


def card_list(scenario: HazardsScenario) -> CardList:
    from_place = scenario.place is not None and scenario.deck.cards == deck_of(scenario.place).cards
    return CardList("card", "deck", scenario.deck.cards, from_place)
