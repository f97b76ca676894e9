"""Chases that are set up and put by, to be started later."""

import secrets
from dataclasses import dataclass

from hotfoot.engine.scenario import MAX_TITLE, Keys, Scenario
from hotfoot.engine.titles import title_of
from hotfoot.hosting.refusals import NotFound
from hotfoot.hosting.storage.database import Database
from hotfoot.hosting.storage.items import NamedItems
from hotfoot.scenarios import stored_scenario


@dataclass(frozen=True)
class Prepared:
    keys: Keys
    automatic: list[str]
    """The sides that the program is to play."""

    @property
    def title(self) -> str:
        return title_of(self.keys)

    def scenario(self) -> Scenario:
        return stored_scenario(self.keys, "The prepared chase")


class PreparedChases:
    def __init__(self, database: Database) -> None:
        self._items = NamedItems(database, "prepared")

    def all(self) -> dict[str, Prepared]:
        """By id, in the order of their titles."""
        found = [(id, one) for id in self._items.names() if (one := self._find(id))]
        return dict(sorted(found, key=lambda item: item[1].title.casefold()))

    def get(self, id: str) -> Prepared:
        if found := self._find(id):
            return found
        raise NotFound("There is no such prepared chase. It may have been deleted.")

    def put(self, prepared: Prepared, id: str | None = None) -> str:
        id = id or secrets.token_hex(5)
        self._items.put(id, {"scenario": prepared.keys, "automatic": prepared.automatic})
        return id

    def copy(self, id: str) -> str:
        original, ending = self.get(id), " (copy)"
        title = original.title[: MAX_TITLE - len(ending)] + ending
        return self.put(Prepared(original.keys | {"title": title}, original.automatic))

    def remove(self, id: str) -> None:
        self.get(id)
        self._items.remove(id)

    def _find(self, id: str) -> Prepared | None:
        match self._items.get(id):
            case {"scenario": dict(keys), "automatic": list(automatic)}:
                # The front page reads these unchecked, and a restored file may hold anything.
                shapes = {"rules": str, "prep": dict, "place": dict}
                if all(isinstance(keys.get(key) or kind(), kind) for key, kind in shapes.items()):
                    return Prepared(keys, automatic)
        return None
