"""A location of the route, as written."""

import re
from typing import Annotated, Any, Final, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from hotfoot.engine.notation import DiceText
from hotfoot.engine.schema import AnyCase, KeyFault, Line, Name, Section, Whole
from hotfoot.rulebooks.locations.skills import SKILLS

MAX_CHECKS: Final = 6
MAX_HP: Final = 999

_MAIN: Final[dict[str, Any]] = {"main": True}


def _listed(written: object) -> object:
    """ "Climb or Jump" is two checks."""
    return (
        re.split(r"(?i)\s*[,;]\s*(?:or\s)?|\sor\s", written)
        if isinstance(written, str)
        else written
    )


Skill = Annotated[str, SKILLS.one]
Kind = Literal["clear", "hazard", "barrier"]
Difficulty = Literal["regular", "hard", "extreme"]


class RouteEntry(Section):
    """A location, and what stands in the way into it."""

    name: Name
    kind: Annotated[Kind, AnyCase] = Field(
        "clear",
        description="A hazard slows whoever fails it. A barrier stops them.",
        json_schema_extra=_MAIN,
    )
    checks: Annotated[list[Skill], BeforeValidator(_listed)] = Field(
        [],
        max_length=MAX_CHECKS,
        description="Skills, or CON, DEX or STR. A runner picks one.",
        json_schema_extra=_MAIN,
    )
    difficulty: Annotated[Difficulty, AnyCase] = Field(
        "regular", description="Hard needs half the value, and extreme a fifth."
    )
    damage: DiceText | None = Field(None, description="Dice to roll on a failure, as in 1d6.")
    hp: Whole | None = Field(
        None,
        ge=1,
        le=MAX_HP,
        title="Hit points",
        description="A barrier without any cannot be broken.",
    )
    text: Line = Field("", description="To read aloud.")
    phrases: Annotated[dict[str, Name], SKILLS.table] = Field(
        default={}, description="For any of the checks, the words on its button."
    )

    def harder_by(self, steps: int) -> Self:
        grades = get_args(Difficulty)
        grade = max(0, min(len(grades) - 1, grades.index(self.difficulty) + steps))
        return self.model_copy(update={"difficulty": grades[grade]})

    @model_validator(mode="after")
    def _check_kind(self) -> Self:
        if self.kind != "clear" and not self.checks:
            raise KeyFault(("checks",), f"a {self.kind} needs a skill to roll, such as 'climb'")
        if self.kind == "clear" and (self.checks or self.damage):
            key = "checks" if self.checks else "damage"
            raise KeyFault((key,), "clear ground has none; make the kind 'hazard' or 'barrier'")
        if self.kind != "barrier" and self.hp:
            raise KeyFault(("hp",), "only a barrier can be broken; make the kind 'barrier'")
        if len(set(self.checks)) < len(self.checks):
            raise KeyFault(("checks",), "the same skill is listed twice")
        return self
