"""A `locations` scenario as written."""

from typing import Annotated, Any, Final, Self

from pydantic import Field, model_validator

from hotfoot.engine.scenario import MAX_CHARACTERS, Character
from hotfoot.engine.schema import KeyFault, Name, Section, Whole
from hotfoot.engine.skills import MAX_SKILLS, Percentage, misspelling_of
from hotfoot.errors import quoted, suggestion
from hotfoot.rulebooks.in_a_place import InAPlace, extra_difficulty
from hotfoot.rulebooks.locations.from_place import stops_of
from hotfoot.rulebooks.locations.route_entry import MAX_HP, RouteEntry
from hotfoot.rulebooks.locations.skills import (
    ANY_OTHER,
    CHARACTERISTICS,
    SKILLS,
    UNLISTED,
    USUAL,
)

MAX_ROUTE: Final = 100
MAX_LEAD: Final = 20
MAX_MOVE: Final = 30
MAX_BUILD: Final = 20
MAX_HARDER: Final = 2
MAX_BEHIND: Final = MAX_LEAD + MAX_MOVE + 1
"""How far before location 0 anyone can stand."""

_MAIN: Final[dict[str, Any]] = {"main": True}


class Vehicle(Section):
    move: Whole = Field(14, ge=1, le=MAX_MOVE, description="In place of the driver's own.")
    build: Whole = Field(5, ge=1, le=MAX_BUILD, description="Each point takes 10 damage.")


class Participant(Character):
    move: Whole = Field(
        8,
        ge=1,
        le=MAX_MOVE,
        description="Each point above the slowest runner is another action.",
        json_schema_extra=_MAIN,
    )
    con: Percentage = Field(
        50, title="CON", description="For the speed roll.", json_schema_extra=_MAIN
    )
    dex: Percentage = Field(
        50, title="DEX", description="The highest acts first.", json_schema_extra=_MAIN
    )
    skills: Annotated[dict[str, Percentage], SKILLS.table] = Field(
        {},
        description="Such as Brawl, Dodge, Climb and Jump. The rest have their base values.",
        json_schema_extra=_MAIN,
    )
    hp: Whole = Field(10, ge=1, le=MAX_HP, title="Hit points", description="They drop out at 0.")
    luck: Percentage = Field(0, description="Points that a hero may spend to lower a roll.")
    captives: Whole = Field(
        1, ge=1, le=MAX_CHARACTERS, description="How many a pursuer catches before stopping."
    )
    vehicle: Vehicle | None = Field(None, description="Fill this in for a driver.")
    rides_with: Name | None = Field(
        None, description="For a passenger, the driver's name.", json_schema_extra={"scene": True}
    )
    location: Whole | None = Field(
        None,
        ge=-MAX_BEHIND,
        le=MAX_ROUTE,
        description="Where they start, if not where their speed puts them.",
        json_schema_extra={"scene": True},
    )

    def value_of(self, skill: str) -> int:
        if skill in CHARACTERISTICS:
            return int(getattr(self, skill))
        unlisted = UNLISTED | {"dodge": self.dex // 2, "luck": self.luck or ANY_OTHER}
        return self.skills.get(skill, unlisted.get(skill, ANY_OTHER))

    @model_validator(mode="after")
    def _check_keys(self) -> Self:
        for key in CHARACTERISTICS:
            if key in self.skills:
                raise KeyFault(("skills", key), f"is not a skill; give {key} as a key of its own")
        if self.rides_with and (self.vehicle or self.location is not None):
            key = "vehicle" if self.vehicle else "location"
            raise KeyFault((key,), "a passenger has the driver's; leave out this or rides_with")
        return self

    # Last, since it hides the type of the same name.
    str: Percentage = Field(50, title="STR", description="For checks that call for it.")


_STREETS: Final[list[dict[str, Any]]] = [
    {"name": "Side street"},
    {"name": "Crowded arcade", "kind": "hazard", "checks": ["dex", "str"]},
    {"name": "Back court"},
    {"name": "Bolted gate", "kind": "barrier", "checks": ["climb", "str"], "hp": 5},
    {"name": "Area steps", "kind": "hazard", "checks": ["jump", "dex"], "damage": "d3"},
    {"name": "The last tram"},
]


class LocationsScenario(InAPlace):
    lead: Whole = Field(
        2,
        ge=0,
        le=MAX_LEAD,
        description="Locations between the slowest quarry and the fastest pursuer.",
        json_schema_extra=_MAIN,
    )
    everyone: bool = Field(
        False,
        title="Everyone runs",
        description="Nobody gets away or is left behind on the speed rolls alone.",
        # Otherwise a first chase between equals would often end before anyone had moved.
        json_schema_extra={"main": True, "starting": True},
    )
    route: list[RouteEntry] = Field(
        [RouteEntry.model_validate(entry) for entry in _STREETS],
        max_length=MAX_ROUTE,
        description="The locations in order. A quarry who reaches the last one is safe.",
        json_schema_extra={"main": True, "from_place": True},
    )
    length: Whole = Field(
        12,
        ge=1,
        le=MAX_ROUTE,
        description="How many locations are dealt from the place.",
        json_schema_extra={"main": True, "with_place": True},
    )
    harder: Whole = extra_difficulty(
        MAX_HARDER, "Moves every hazard and barrier so many steps along regular, hard, extreme."
    )
    quarry: list[Participant] = Field(
        min_length=1,
        max_length=MAX_CHARACTERS,
        description="Those who flee.",
        json_schema_extra={"names": ["Stranger", "Lodger", "Clerk"]},
    )
    pursuers: list[Participant] = Field(
        min_length=1,
        max_length=MAX_CHARACTERS,
        description="Those who give chase.",
        json_schema_extra={
            "names": ["Detective", "Doctor", "Librarian"],
            "heroes": True,
            "starters": 2,
            "starting": [
                {"hero": True, "skills": {"brawl": 60, "climb": 60}},
                {"hero": True, "skills": {"brawl": 50, "jump": 60}},
            ],
        },
    )

    def implied_keys(self) -> dict[str, object]:
        return {"route": []} if self.place else {}

    def to_deal_from(self) -> list[tuple[RouteEntry, int]]:
        """Each with its copies. Empty if the route is written out."""
        return stops_of(self.place) if self.place and not self.route else []

    def skills(self) -> list[str]:
        """The usual ones, and then any others that the route calls for or that someone has."""
        entries = self.route or [entry for entry, _ in self.to_deal_from()]
        called_for = [skill for entry in entries for skill in entry.checks]
        return list(dict.fromkeys([*USUAL, *called_for, *self._skills_listed()]))

    def _skills_listed(self) -> list[str]:
        listed = [skill for one in (*self.quarry, *self.pursuers) for skill in one.skills]
        return list(dict.fromkeys(listed))[:MAX_SKILLS]

    @model_validator(mode="after")
    def _check_spelling(self) -> Self:
        listed = self._skills_listed()
        for place, entry in enumerate(self.route):
            for skill in entry.checks:
                is_unknown = skill not in listed and skill not in USUAL
                if is_unknown and (meant := misspelling_of(skill, listed)):
                    cause = f"nobody has the skill {quoted(skill)}; did you mean {meant!r}?"
                    raise KeyFault(
                        ("route", place, "checks"), f"{cause} If not, give it to someone"
                    )
        return self

    @model_validator(mode="after")
    def _check_places(self) -> Self:
        if not (self.place or self.route):
            raise KeyFault(("route",), "needs at least 1, or a place to deal it from")
        last = len(self.route) or self.length
        for side, members in (("quarry", self.quarry), ("pursuers", self.pursuers)):
            drivers = [one.name for one in members if one.vehicle]
            for place, one in enumerate(members):
                if one.rides_with and one.rides_with.casefold() not in map(str.casefold, drivers):
                    hint = suggestion(one.rides_with, drivers) if drivers else "it has no vehicle"
                    cause = f"{quoted(one.rides_with)} is not a driver on this side; {hint}"
                    raise KeyFault((side, place, "rides_with"), cause)
                if one.location is not None and one.location >= last:
                    cause = f"must be before the last location, which is {last}"
                    raise KeyFault((side, place, "location"), cause)
        return self
