"""A scenario with one of its cards changed or taken out, whether a deck or a place holds it."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from hotfoot import rulebooks
from hotfoot.decks.places.place import PlaceEntry
from hotfoot.engine.card_list import CardList
from hotfoot.engine.scenario import Keys, Scenario
from hotfoot.engine.schema import validate
from hotfoot.errors import BadInput, quoted, suggestion
from hotfoot.scenarios import stored_scenario

_ALWAYS_THE_PLACES: Final = ("copies", "kind")
"""A rulebook works out so much from these that its own keys of the same names would not do."""


def spelling(name: str) -> str:
    """Spaces are awkward on a command line, so an underscore will do for one."""
    return name.replace("_", " ").strip().casefold()


class Cards:
    """Those of one scenario, in a rulebook that has any."""

    def __init__(self, scenario: Scenario, listed: CardList) -> None:
        self.scenario = scenario
        self.listed = listed
        self.rulebook = rulebooks.rulebook(scenario.rules)

    @classmethod
    def of(cls, scenario: Scenario) -> "Cards | None":
        card_list = rulebooks.rulebook(scenario.rules).card_list
        return cls(scenario, card_list(scenario)) if card_list else None

    def names(self) -> list[str]:
        keys = self.scenario.to_keys()
        return [row["name"] for row in self._entries(keys) + self._written(keys)]

    def copies(self) -> dict[str, int]:
        """Of each that a runner can meet. What a rulebook adds to a place is left out."""
        keys = self.scenario.to_keys()
        played = {spelling(card.name): card.name for card in reversed(self.listed.played)}
        copies: Counter[str] = Counter()
        for row in self._entries(keys) or self._written(keys):
            if name := played.get(spelling(row["name"])):
                copies[name] += row.get("copies", 1)
        return +copies

    def without(self, name: str) -> Scenario:
        cleared = self.listed.cleared
        if not cleared:
            return self.changed(name, "copies", 0, f"without {quoted(name)}")
        keys = self.scenario.to_keys()
        keys[self.listed.key] = [
            cleared(row) if _is_called(row, name) else row for row in self._written(keys)
        ]
        return stored_scenario(keys, f"without {quoted(name)}")

    def is_of_the_place(self, figure: str) -> bool:
        """Then the rulebook's own figures follow from it."""
        is_own = figure in self._own_figures() and figure not in _ALWAYS_THE_PLACES
        return self.listed.from_place and not is_own

    def changed(self, name: str, figure: str, value: object, source: str) -> Scenario:
        keys = self.scenario.to_keys()
        entries = [row for row in self._entries(keys) if _is_called(row, name)]
        written = [row for row in self._written(keys) if _is_called(row, name)]
        if entries and self.is_of_the_place(figure):
            self._check_is_known(figure, source)
            _set(entries, figure, value)
            _state(entries, figure, None)
            del keys[self.listed.key]  # It is made from the place again.
        elif written:
            self._change_written(keys, written, figure, value, source)
        else:
            self._check_as_played(name, figure, value, source)
            _state(entries, figure, value)
        return stored_scenario(keys, source)

    def _change_written(
        self, keys: Keys, rows: list[Keys], figure: str, value: object, source: str
    ) -> None:
        if figure == "copies" and self.listed.cleared:
            raise BadInput(f"{source}: what is written out is met once, so it has no copies")
        _set(rows, figure, value)
        # Only a deck can hold a card that has no copies.
        if figure == "copies" and isinstance(listed := keys[self.listed.key], list):
            listed[:] = [row for row in listed if row["copies"] != 0]
            if not listed:
                raise BadInput(f"{source}: that would leave no {self.listed.noun} at all")

    def _check_is_known(self, figure: str, source: str) -> None:
        known = [*self._own_figures(), *PlaceEntry.model_fields]
        if figure not in known:
            raise BadInput(f"{source}: unknown key {quoted(figure)}; {suggestion(figure, known)}")

    def _check_as_played(self, name: str, figure: str, value: object, source: str) -> None:
        """A place would take a figure that makes no sense as only a note."""
        played = [card for card in self.listed.played if spelling(card.name) == spelling(name)]
        if not played:
            raise BadInput(f"{source}: {quoted(name)} is never in a runner's way in these rules")
        validate(type(played[0]), played[0].model_dump() | {figure: str(value)}, source)

    def _own_figures(self) -> list[str]:
        return [key for card in self.listed.played[:1] for key in type(card).model_fields]

    def _entries(self, keys: Keys) -> list[Keys]:
        entries: list[Keys] = keys["place"]["cards"] if self.listed.from_place else []
        return entries

    def _written(self, keys: Keys) -> list[Keys]:
        held = keys[self.listed.key]
        rows: list[Keys] = held["cards"] if isinstance(held, dict) else held
        return rows


def _is_called(row: Keys, name: str) -> bool:
    return spelling(row["name"]) == spelling(name)


def _set(rows: list[Keys], figure: str, value: object) -> None:
    """Rows of one name are one card, so the first takes all its copies."""
    for row in rows:
        row[figure] = 0 if figure == "copies" and row is not rows[0] else value


def _state(entries: Iterable[Keys], figure: str, value: object) -> None:
    """In a place's other columns, which win over all else. None takes the column away."""
    for entry in entries:
        kept = {
            key: cell for key, cell in entry["other"].items() if spelling(key) != spelling(figure)
        }
        entry["other"] = kept if value is None else kept | {figure: str(value)}
