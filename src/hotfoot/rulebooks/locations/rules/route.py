"""The locations, and what stands in the way into each."""

from typing import Final, final

from hotfoot.engine.chance import Dice
from hotfoot.engine.notation import read_dice
from hotfoot.rulebooks.locations.route_entry import RouteEntry

CLEAR: Final = 0
HAZARD: Final = 1
BARRIER: Final = 2
KINDS: Final = ("clear", "hazard", "barrier")

FAILURE: Final = 0
REGULAR: Final = 1
HARD: Final = 2
EXTREME: Final = 3
CRITICAL: Final = 4
LEVELS: Final = ("fail", "regular", "hard", "extreme", "critical")
SHARES: Final = [1, 1, 2, 5]
"""What a value is divided by for each level."""


def target(value: int, level: int) -> int:
    """The highest roll that has this level or a better one."""
    return 1 if level == CRITICAL else max(1, min(99, value // SHARES[level]))


@final
class Location:
    """It never changes, so copies of a chase can share it. A change makes a new one."""

    def __init__(self, number: int, name: str, text: str = "") -> None:
        self.number = number
        self.name = name
        """Empty for location 0 and those before it."""
        self.text = text
        self.kind = CLEAR
        self.sudden: str | None = None
        """What the Master called a hazard or barrier that was added in play. It may be empty."""
        self.checks: list[int] = []
        """Places in the chase's list of skills."""
        self.phrases: dict[str, str] = {}
        self.difficulty = REGULAR
        self.damage: Dice | None = None
        self.hp = 0
        """0 if it cannot be broken."""
        self.full_hp = 0

    def after_blow(self, damage: int) -> "Location":
        if damage >= self.hp:
            return self.cleared()
        left = Location(self.number, self.name, self.text)
        left.kind, left.checks, left.difficulty = self.kind, self.checks, self.difficulty
        left.damage, left.hp, left.full_hp = self.damage, self.hp - damage, self.full_hp
        left.sudden, left.phrases = self.sudden, self.phrases
        return left

    def cleared(self) -> "Location":
        return Location(self.number, self.name, self.text)

    def facts(self) -> dict[str, object]:
        """For an event about what stands in the way."""
        kind = None if self.sudden is None else KINDS[self.kind]
        return {"at": self.number, "place": self.name, "sudden": kind, "what": self.sudden or None}


def location_from(entry: RouteEntry, number: int, name: str, skills: list[str]) -> Location:
    location = Location(number, name, entry.text)
    location.kind = KINDS.index(entry.kind)
    location.checks = [skills.index(skill) for skill in entry.checks]
    location.phrases = entry.phrases
    location.difficulty = LEVELS.index(entry.difficulty)
    location.damage = read_dice(entry.damage) if entry.damage else None
    location.hp = location.full_hp = entry.hp or 0
    return location
