"""A `dashes` scenario as written."""

from collections.abc import Mapping
from typing import Annotated, Final, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from hotfoot.engine.scenario import MAX_CHARACTERS, Character
from hotfoot.engine.schema import AnyCase, KeyFault, Whole
from hotfoot.engine.skills import ABILITIES, Modifier
from hotfoot.rulebooks.dashes.complication import USUAL, Complication
from hotfoot.rulebooks.dashes.from_place import complications_of
from hotfoot.rulebooks.dashes.notation import (
    CHECKS,
    MAX_SPEED,
    SAVE_NAMES,
    SAVES,
    SKILL_NAMES,
    SKILLS,
    Feet,
)
from hotfoot.rulebooks.dashes.rules.exhaustion import WORST, speed_at
from hotfoot.rulebooks.in_a_place import InAPlace, extra_difficulty
from hotfoot.rulebooks.own_skills import nobody_has

MAX_FEET: Final = 100_000
MAX_HP: Final = 999
MAX_COMPLICATIONS: Final = 100
MAX_HARDER: Final = 20
TOP_ABILITY: Final = 10


def _no_score(modifier: int) -> int:
    if modifier > TOP_ABILITY:
        raise ValueError(f"{modifier} is a score; write its modifier, {(modifier - 10) // 2:+}")
    return modifier


Ability = Annotated[Modifier, AfterValidator(_no_score)]
Edition = Annotated[
    Literal[2024, 2014],
    BeforeValidator(lambda year: {"2024": 2024, "2014": 2014}.get(str(year).strip(), year)),
]


class Creature(Character):
    speed: Feet = Field(
        30, ge=1, le=MAX_SPEED, description="In feet.", json_schema_extra={"main": True}
    )
    hp: Whole = Field(10, ge=1, le=MAX_HP, title="Hit points", json_schema_extra={"main": True})
    strength: Ability = Field(
        0, description="The modifier. It grabs.", json_schema_extra={"main": True}
    )
    dexterity: Ability = Field(
        0, description="Dodges, hides and goes first.", json_schema_extra={"main": True}
    )
    constitution: Ability = Field(
        0, description="Each point is one more free Dash.", json_schema_extra={"main": True}
    )
    intelligence: Ability = 0
    wisdom: Ability = Field(0, description="Spots a quarry who hides.")
    charisma: Ability = 0
    proficiency: Modifier = Field(2, description="Makes a grab harder to resist, in 2024.")
    initiative: Modifier | None = Field(None, description="By default, their Dexterity.")
    skills: Annotated[dict[str, Modifier], SKILL_NAMES.table] = Field(
        default={},
        description="Totals of any name, such as Stealth +6. The rest follow the abilities.",
        json_schema_extra={"main": True},
    )
    saves: Annotated[dict[str, Modifier], SAVE_NAMES.table] = Field(
        default={}, description="Totals, such as Constitution +4."
    )
    bonus_dash: bool = Field(
        False, title="Bonus Dash", description="Can Dash as a bonus action, as a rogue can."
    )
    tracker: bool = Field(False, description="A ranger, or proficient in Survival.")
    captives: Whole = Field(
        1, ge=1, le=MAX_CHARACTERS, description="A pursuer stops after catching this many."
    )
    inspiration: bool = Field(
        False, description="Has inspiration to spend.", json_schema_extra={"scene": True}
    )
    exhaustion: Whole = Field(
        0, ge=0, le=WORST, description="Levels at the start.", json_schema_extra={"scene": True}
    )
    position: Feet | None = Field(
        None,
        ge=0,
        le=MAX_FEET,
        description="In feet. By default a pursuer starts at 0, and a quarry at the gap.",
        json_schema_extra={"scene": True},
    )

    def modifier(self, check: str) -> int:
        """A skill that is not a usual one has no ability to fall back on."""
        if check not in CHECKS:
            return self.skills.get(check, 0)
        ability = SAVES.get(check) or SKILLS.get(check, check)
        listed = self.saves.get(ability) if check in SAVES else self.skills.get(check)
        return int(getattr(self, ability)) if listed is None else listed

    @model_validator(mode="before")
    @classmethod
    def _spell_out_abilities(cls, given: object) -> object:
        if not isinstance(given, Mapping):
            return given
        keys = {ABILITIES.get(str(key).strip().casefold(), key): given[key] for key in given}
        if len(keys) < len(given):
            raise ValueError("an ability is given twice, once by its short name")
        return keys


class DashesScenario(InAPlace):
    edition: Edition = Field(
        2024,
        description="Decides exhaustion, grabs and inspiration.",
        json_schema_extra={"main": True},
    )
    gap: Feet = Field(
        30,
        ge=0,
        le=MAX_FEET,
        description="The quarry's head start, in feet.",
        json_schema_extra={"main": True},
    )
    sight: Feet = Field(
        60, ge=1, le=MAX_FEET, description="A quarry this many feet ahead may hide."
    )
    escape: Feet = Field(
        150, ge=1, le=MAX_FEET, description="A quarry this many feet ahead has got away."
    )
    destination: Feet | None = Field(
        None,
        ge=1,
        le=MAX_FEET,
        description="Feet from where the pursuers start to safety, if there is any.",
        json_schema_extra={"main": True},
    )
    hiding: Annotated[Literal["some", "good", "poor"], AnyCase] = Field(
        "some",
        title="Places to hide",
        description="Good gives advantage on Stealth, and poor gives disadvantage.",
        json_schema_extra={"main": True},
    )
    harder: Whole = extra_difficulty(MAX_HARDER, "Added to every complication's DC.")
    quarry: list[Creature] = Field(
        min_length=1,
        max_length=MAX_CHARACTERS,
        json_schema_extra={"names": ["Thief", "Cultist", "Spy"]},
    )
    pursuers: list[Creature] = Field(
        min_length=1,
        max_length=MAX_CHARACTERS,
        json_schema_extra={"names": ["Fighter", "Rogue", "Cleric", "Wizard"], "heroes": True},
    )
    complications: list[Complication] = Field(
        default=[Complication.model_validate(one) for one in USUAL],
        max_length=MAX_COMPLICATIONS,
        description="One is rolled for each turn.",
        json_schema_extra={"from_place": True},
    )

    def implied_keys(self) -> dict[str, object]:
        return {"complications": []} if self.place else {}

    def table(self) -> list[Complication]:
        table = self.complications or (complications_of(self.place) if self.place else [])
        return [one.model_copy(update={"dc": max(1, one.dc + self.harder)}) for one in table]

    def warnings(self) -> list[str]:
        known = {*CHECKS, *(name for one in (*self.quarry, *self.pursuers) for name in one.skills)}
        return nobody_has((name for one in self.complications for name in one.checks), known)

    @model_validator(mode="after")
    def _check_the_start(self) -> Self:
        for side, listed in (("quarry", self.quarry), ("pursuers", self.pursuers)):
            for place, one in enumerate(listed):
                if not speed_at(self.edition == 2014, one.speed, one.exhaustion):
                    cause = f"{one.exhaustion} levels leave no speed to run with"
                    raise KeyFault((side, place, "exhaustion"), cause)
        for one in self.quarry:
            start = self.gap if one.position is None else one.position
            if self.destination is not None and self.destination <= start:
                cause = f"{self.destination} is not ahead of {one.name}, who starts at {start} feet"
                raise KeyFault(("destination",), cause)
        return self
