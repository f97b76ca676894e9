"""Ready descriptions from a place, for a rulebook in which it changes no odds."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from random import Random

from hotfoot.decks.places.place import Kind, Place, PlaceEntry
from hotfoot.decks.places.played import PlayedEntry, PlayedPlace, face_of
from hotfoot.decks.places.ways import WAYS, Way
from hotfoot.engine.board import Face, Row
from hotfoot.rulebooks.in_a_place import InAPlace


@dataclass(frozen=True)
class Use:
    """Something that the rules have a player describe, and the entries that suit it."""

    label: str
    kinds: Collection[Kind]
    ways: Collection[Way] = WAYS
    """Empty if it is not about getting past."""

    def phrase(self, entry: PlaceEntry) -> str:
        return next((words for way, words in entry.approaches.items() if way in self.ways), "")

    def suits(self, entry: PlaceEntry) -> bool:
        has_a_way = not (self.ways and entry.approaches) or bool(self.phrase(entry))
        return entry.kind in self.kinds and has_a_way

    def describe(self, entry: PlaceEntry) -> str:
        return ": ".join(filter(None, [self.label, self.phrase(entry)]))


def along_the_way(met: Iterable[tuple[Use, PlaceEntry]]) -> list[Row]:
    faces = [Face(one.name, use.describe(one), tone="idea", text=one.text) for use, one in met]
    return [Row("Along the way", faces, "to describe what happens")] if faces else []


def scenery(*uses: Use) -> Callable[[InAPlace, int, int], Sequence[Row]]:
    """For `Rulebook.scenery`: a new entry for each use, each round."""

    def rows(scenario: InAPlace, seed: int, round: int) -> list[Row]:
        entries = scenario.place.distinct() if scenario.place else []
        Random(str(seed)).shuffle(entries)
        start = (round - 1) * len(uses) % max(1, len(entries))
        entries, met = entries[start:] + entries[:start], []
        for use in uses:
            if entry := next(filter(use.suits, entries), None):
                entries.remove(entry)
                met.append((use, entry))
        return along_the_way(met)

    return rows


def cards(*uses: Use) -> Callable[[Place, int], PlayedPlace]:
    """For `Rulebook.plays`."""

    def card(entry: PlaceEntry) -> PlayedEntry:
        rules = [f"{use.describe(entry)}." for use in uses if use.suits(entry)]
        return entry, face_of(entry, "", None, "", rules or ["Scenery."])

    return lambda place, level: PlayedPlace.of(place, map(card, place.cards))
