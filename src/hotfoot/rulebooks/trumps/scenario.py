"""A `trumps` scenario as written."""

from itertools import pairwise
from typing import Annotated, Final, Self

from pydantic import Field, model_validator

from hotfoot.engine.scenario import MAX_CHARACTERS, Character
from hotfoot.engine.schema import KeyFault, Whole
from hotfoot.rulebooks.in_a_place import InAPlace

MAX_AP: Final = 30
MAX_HEALTH: Final = 999
MAX_MODIFIER: Final = 99
MAX_DIFFICULTY: Final = 199

Modifier = Annotated[Whole, Field(ge=-MAX_MODIFIER, le=MAX_MODIFIER)]
Difficulty = Annotated[Whole, Field(ge=1, le=MAX_DIFFICULTY)]


class Lead(Character):
    ap: Whole = Field(
        3,
        ge=1,
        le=MAX_AP,
        description="Action points: the cards drawn a minute.",
        title="AP",
        json_schema_extra={"main": True},
    )
    strength: Modifier = Field(5, description="Each point above 3 is a minute without fatigue.")
    constitution: Modifier = Field(3, description="Resists fatigue, and converts clubs.")
    gymnast: Modifier = Field(3, description="Converts spades, and hides from a search.")
    understanding: Modifier = Field(3, description="Converts hearts, and searches.")
    health: Whole = Field(
        20,
        ge=1,
        le=MAX_HEALTH,
        description="Pays for cards and for fatigue.",
        json_schema_extra={"main": True},
    )


class Follow(Lead):
    position: Whole | None = Field(
        None,
        ge=2,
        le=5,
        description="Where this follow starts, if not with the others.",
        json_schema_extra={"scene": True},
    )


class TrumpsScenario(InAPlace):
    position: Whole | None = Field(
        None,
        ge=2,
        le=5,
        description="Where the follows start; 2 is closest. By default, by card.",
        json_schema_extra={"main": True},
    )
    follow_suit: bool = Field(
        False,
        description="Only diamonds can beat a card of another suit.",
        json_schema_extra={"main": True},
    )
    search: bool = Field(
        False,
        description="Follows who lose the leads get one roll to find them.",
        json_schema_extra={"main": True},
    )
    quarry: list[Lead] = Field(
        min_length=1,
        max_length=MAX_CHARACTERS,
        description="Those who flee: the leads.",
        # Between equals, the lead gets away five times in six.
        json_schema_extra={"names": ["Thief", "Smuggler", "Urchin"], "starting": [{"health": 10}]},
    )
    pursuers: list[Follow] = Field(
        min_length=1,
        max_length=MAX_CHARACTERS,
        description="Those who give chase: the follows.",
        json_schema_extra={
            "names": ["Watchman", "Sergeant", "Rider"],
            "heroes": True,
            "starting": [{"ap": 4}],
        },
    )

    apprentice: Difficulty = Field(10, description="The difficulty of converting a 2 to 6.")
    professional: Difficulty = Field(15, description="The difficulty of converting a 7 to jack.")
    expert: Difficulty = Field(20, description="The difficulty of converting a queen or king.")
    master: Difficulty = Field(25, description="The difficulty of converting an ace.")

    def difficulties(self) -> dict[str, int]:
        grades = ("apprentice", "professional", "expert", "master")
        return {grade: getattr(self, grade) for grade in grades}

    @model_validator(mode="after")
    def _check_grades(self) -> Self:
        for (easier, low), (harder, high) in pairwise(self.difficulties().items()):
            if high < low:
                raise KeyFault((harder,), f"{high} is easier than {easier}, which is {low}")
        return self
