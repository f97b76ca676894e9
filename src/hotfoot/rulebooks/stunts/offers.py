"""What the place offers each round: the risk of a Rush, and ways to Obstruct or take a Shortcut."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Final

from hotfoot.decks.places.place import PlaceEntry
from hotfoot.engine.board import Row
from hotfoot.engine.fields import One, Text
from hotfoot.rulebooks.scenery import Use, along_the_way
from hotfoot.rulebooks.stunts.scenario import StuntsScenario

USES: Final = {
    "rush": Use("Rush", ["hazard"]),
    "obstruct": Use("Obstruct", ["barrier", "hazard"], ways=()),
    "shortcut": Use("Shortcut", ["break", "barrier"]),
}
_ASKED: Final = {"obstruct": "What do you put in their way?", "shortcut": "What is the shortcut?"}
_CHOICES: Final = 4


class Offers:
    """The rules never see the seed, so it is the cast that shuffles the place."""

    def __init__(self, scenario: StuntsScenario) -> None:
        self._scenario = scenario

    @cached_property
    def _suited(self) -> dict[str, list[PlaceEntry]]:
        place = self._scenario.place
        entries = place.distinct() if place else []
        Random(" ".join(one.name for one in self._scenario.characters())).shuffle(entries)
        return {stunt: [*filter(use.suits, entries)] for stunt, use in USES.items()}

    def in_round(self, round: int) -> dict[str, list[PlaceEntry]]:
        """Everyone runs the same stretch, so a Rush has one risk. No entry is offered twice."""
        offered: dict[str, list[PlaceEntry]] = {}
        taken: set[str] = set()
        for stunt, wanted in (("rush", 1), ("shortcut", _CHOICES), ("obstruct", _CHOICES)):
            left = [entry for entry in self._suited[stunt] if entry.name not in taken]
            step = wanted if len(left) > wanted else 1
            start = (round - 1) * step % max(1, len(left))
            offered[stunt] = (left[start:] + left[:start])[:wanted]
            taken |= {entry.name for entry in offered[stunt]}
        return offered

    def way_through(self, name: str) -> str:
        """The place's words for taking that entry as a Shortcut, if it is one."""
        entry = next((entry for entry in self._suited["shortcut"] if entry.name == name), None)
        return USES["shortcut"].phrase(entry) if entry else ""


def blank(stunt: str, offered: Sequence[PlaceEntry], turn: int) -> One | Text:
    """For describing a stunt. It may always be left, and `turn` varies what it then holds."""
    if stunt == "rush":
        return Text("risk", "What could go wrong?", offered[0].name if offered else "", 200)
    if not offered:
        return Text("how", _ASKED[stunt], "")
    first = turn % len(offered)
    entries = [*offered[first:], *offered[:first]]
    labels = [": ".join(filter(None, [one.name, USES[stunt].phrase(one)])) for one in entries]
    names = [one.name for one in entries]
    return One("how", _ASKED[stunt], labels, labels[0], keys=names, free=True, completes=False)


def usual(described: One | Text) -> str:
    """The name of the entry that stands if the blank is left, or nothing."""
    return str(described.keys[0]) if isinstance(described, One) else described.default or ""


def scenery(scenario: StuntsScenario, seed: int, round: int) -> list[Row]:
    offered = Offers(scenario).in_round(round)
    return along_the_way((use, offered[stunt][0]) for stunt, use in USES.items() if offered[stunt])
