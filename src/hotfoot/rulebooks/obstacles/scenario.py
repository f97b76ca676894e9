"""An `obstacles` scenario as written."""

from typing import Annotated, Final, Literal, Self

from pydantic import Field, model_validator
from pydantic.config import JsonDict

from hotfoot.decks.places.place import PlaceEntry
from hotfoot.engine.parts import SIDES
from hotfoot.engine.scenario import MAX_CHARACTERS, Character
from hotfoot.engine.schema import AnyCase, KeyFault, Name, Whole
from hotfoot.engine.skills import Modifier, skill_title
from hotfoot.engine.story import listed
from hotfoot.engine.table import CAUGHT, ESCAPED, ROUND_LIMIT, SPLIT, UNFINISHED
from hotfoot.rulebooks.in_a_place import InAPlace, extra_difficulty
from hotfoot.rulebooks.obstacles.course import (
    DEFAULT_COURSE,
    LEVEL_DCS,
    MAX_OBSTACLES,
    SENSES_AND_SAVES,
    SKILLS,
    USUAL_SKILLS,
    Obstacle,
    check_course,
    dc_at,
    stages_of,
)
from hotfoot.rulebooks.own_skills import nobody_has

MAX_HERO_POINTS: Final = 9
MAX_HARDER: Final = 20
MAX_LENGTH: Final = 50
NO_WINNER: Final = "nobody"
_USUAL_SHAKE: Final = 3
_PARTY: Final = {
    "Fighter": ((6, 7, 6, 4), {"athletics": 7, "intimidation": 4}),
    "Rogue": ((6, 4, 9, 6), {"acrobatics": 7, "thievery": 7}),
    "Cleric": ((7, 5, 4, 9), {"athletics": 4, "nature": 7}),
    "Wizard": ((4, 4, 5, 6), {"acrobatics": 5, "society": 7}),
}
"""Those with whom set-up starts: their Perception and saves, and their skills."""
_COURIER: Final[JsonDict] = {
    "skills": {
        "acrobatics": 9,
        "athletics": 10,
        "society": 8,
        "thievery": 8,
        "perception": 8,
        "fortitude": 8,
        "reflex": 10,
        "will": 7,
    }
}
"""A match for all four, should the quarry roll too."""


class Member(Character):
    skills: Annotated[dict[str, Modifier], SKILLS.table] = Field(
        {},
        description="Totals for Perception, saves and skills of any name. The rest are +0.",
        json_schema_extra={"main": True},
    )
    hero_points: Whole = Field(
        0,
        ge=0,
        le=MAX_HERO_POINTS,
        description="Each rerolls a check.",
        json_schema_extra={"main": True, "scene": True},
    )
    team: Name | None = Field(
        None, description="A name for their side.", json_schema_extra={"scene": True}
    )


class ObstaclesScenario(InAPlace):
    rolling: Annotated[Literal["pursuers", "quarry", "both"], AnyCase] = Field(
        "pursuers",
        title="Who rolls",
        description="Usually the heroes. A side that does not roll keeps a steady pace.",
        json_schema_extra={"main": True},
    )
    level: Whole = Field(
        1,
        ge=0,
        le=len(LEVEL_DCS) - 1,
        description="The party's. It sets each DC that is easy, fair or hard.",
        json_schema_extra={"main": True},
    )
    lead: Whole | None = Field(
        None,
        ge=0,
        le=MAX_OBSTACLES,
        description="The quarry's head start in stages: by default 1, or 0 in a race.",
        json_schema_extra={"main": True},
    )
    harder: Whole = extra_difficulty(MAX_HARDER, "Added to every DC.")
    shake: Whole | None = Field(
        None,
        ge=1,
        le=2 * MAX_OBSTACLES,
        description="The quarry escapes this many stages ahead. By default 3, if only they roll.",
    )
    rounds: Whole | None = Field(
        None, ge=1, le=ROUND_LIMIT, description="The quarry is caught when this round ends."
    )
    mercy: Whole | None = Field(
        None, ge=1, le=20, description="A side that is stuck for this many turns gets past anyway."
    )
    race: bool = Field(
        False,
        description="Both sides roll, and the first to the end wins.",
        json_schema_extra={"main": True},
    )
    face_down: bool = Field(True, description="Players see an obstacle once someone reaches it.")
    edition: Annotated[Literal["remaster", "gamemastery"], AnyCase] = Field(
        "remaster", description="In the older one, an obstacle takes a point for every member."
    )
    quarry: list[Member] = Field(
        min_length=1,
        max_length=MAX_CHARACTERS,
        description="Those who flee.",
        json_schema_extra={"names": ["Courier", "Forger", "Deserter"], "starting": [_COURIER]},
    )
    pursuers: list[Member] = Field(
        [],
        max_length=MAX_CHARACTERS,
        description="Those who follow. A race against the clock has none.",
        json_schema_extra={
            "names": [*_PARTY],
            "heroes": True,
            "starters": len(_PARTY),
            "starting": [
                {
                    "hero": True,
                    "skills": {**skills, **dict(zip(SENSES_AND_SAVES, saves, strict=True))},
                }
                for saves, skills in _PARTY.values()
            ],
        },
    )
    obstacles: list[Obstacle] = Field(
        DEFAULT_COURSE,
        validate_default=True,
        max_length=MAX_OBSTACLES,
        description="The course, from its start to its end.",
        json_schema_extra={"main": True, "from_place": True},
    )
    length: Whole = Field(
        6,
        ge=1,
        le=MAX_LENGTH,
        description="How many stages are dealt from the place.",
        json_schema_extra={"main": True, "with_place": True},
    )

    def implied_keys(self) -> dict[str, object]:
        return {"obstacles": []} if self.place else {}

    def to_deal_from(self) -> list[PlaceEntry]:
        """Empty if the course is written out."""
        entries = self.place.distinct() if self.place and not self.obstacles else []
        return [entry for entry in entries if not entry.clear]

    def rolls(self, side: str) -> bool:
        return self.race or self.rolling in (side, "both")

    def head_start(self) -> int:
        return int(not self.race) if self.lead is None else self.lead

    def start_of(self, side: str) -> int:
        """The rearmost side that rolls starts at stage 1."""
        quarry = 1 + self.head_start() if self.rolls("pursuers") else 1
        return quarry if side == "quarry" else quarry - self.head_start()

    def shaken_at(self) -> int | None:
        if self.race or not self.pursuers:
            return None
        return self.shake or (_USUAL_SHAKE if self.rolling == "quarry" else None)

    def dc(self, written: int | str) -> int:
        return dc_at(self.level, written) + self.harder

    def team_of(self, side: str) -> str:
        return next((one.team for one in getattr(self, side) if one.team), "")

    def racers(self) -> list[str]:
        """The outcome if the quarry wins a race, and if the pursuers do."""
        return [self.team_of(side) or getattr(self, side)[0].name for side in SIDES]

    def outcomes(self) -> list[str]:
        return self.racers() + [NO_WINNER] * bool(self.rounds) if self.race else [CAUGHT, ESCAPED]

    def warnings(self) -> list[str]:
        known = {name for one in (*self.quarry, *self.pursuers) for name in one.skills}
        asked = [
            name for one in self.obstacles for name in one.checks if not USUAL_SKILLS.find(name)
        ]
        return nobody_has(asked, known) + [
            f"{one.name} rolls {listed(missing)} at +0, since no total is listed."
            for side in SIDES
            for one in getattr(self, side)
            if one.hero and self.rolls(side)
            if (missing := [skill_title(it) for it in SENSES_AND_SAVES if it not in one.skills])
        ]

    @model_validator(mode="after")
    def _check_chase(self) -> Self:
        if self.place and not (self.obstacles or self.to_deal_from()):
            raise KeyFault(("place",), "is all clear ground, so no course can be dealt from it")
        if not (self.place or self.obstacles):
            raise KeyFault(("obstacles",), "needs at least 1, or a place to deal them from")
        check_course(self.obstacles)
        if not self.pursuers and (self.race or self.rolling != "quarry" or not self.rounds):
            clock = (
                "a race against the clock has none, but only the quarry rolls and `rounds` is set"
            )
            raise KeyFault(("pursuers",), f"needs at least 1; {clock}")
        start, last = self.start_of("quarry"), max(stages_of(self.obstacles), default=self.length)
        if start > last:
            cause = f"starts the quarry on stage {start}, but the course ends at stage {last}"
            raise KeyFault(("lead",), cause)
        if self.race:
            self._check_race()
        return self

    def _check_race(self) -> None:
        if self.rolling == "quarry":
            raise KeyFault(("rolling",), "both sides roll in a race, not only the quarry")
        taken = {NO_WINNER, CAUGHT, ESCAPED, SPLIT, UNFINISHED}
        for side, name in zip(SIDES, self.racers(), strict=True):
            if name.casefold() in taken:
                raise KeyFault((side, 0, "team"), f"the outcome {name!r} is taken; name the team")
            taken.add(name.casefold())
