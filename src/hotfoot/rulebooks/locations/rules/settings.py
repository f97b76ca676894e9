"""What the scenario fixes, with its route written or still to be dealt."""

from typing import final

from hotfoot.engine.dealing import Deal, Dealer
from hotfoot.rulebooks.locations.from_place import dealer_of
from hotfoot.rulebooks.locations.rules.route import Location, location_from
from hotfoot.rulebooks.locations.scenario import MAX_BEHIND, LocationsScenario


@final
class Settings:
    def __init__(self, scenario: LocationsScenario) -> None:
        stops = scenario.to_deal_from()
        self.lead: int = scenario.lead
        self.everyone: bool = scenario.everyone
        self.skills: list[str] = scenario.skills()
        self.dealer: Dealer | None = dealer_of(stops, scenario.length) if stops else None
        entries = scenario.route or [stop for stop, _ in stops]
        self._entries = [entry.harder_by(scenario.harder) for entry in entries]
        self._behind = [Location(number, "") for number in range(-MAX_BEHIND, 1)]
        self._made: dict[int, Location] = {}
        in_order = Deal(list(range(len(self._entries))))
        self.first_route = self.route_of(self.dealer.unshuffled() if self.dealer else in_order)

    def route_of(self, deal: Deal) -> list[Location]:
        """With the clear ground behind the start."""
        route = self._behind.copy()
        for before, entry in enumerate(deal.entries):
            key = before * len(self._entries) + entry
            if key not in self._made:
                written = self._entries[entry]
                self._made[key] = location_from(written, before + 1, written.name, self.skills)
            route.append(self._made[key])
        return route
