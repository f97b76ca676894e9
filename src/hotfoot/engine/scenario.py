"""What the scenarios of all rulebooks have in common."""

from collections.abc import Sequence
from typing import Annotated, Any, Final, Self, get_args, get_origin

from pydantic import Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from hotfoot.engine.looks import Colour, Emblem, Portrait
from hotfoot.engine.parts import SIDES, Actor
from hotfoot.engine.prep import Prep
from hotfoot.engine.schema import AnyCase, Line, Name, Section
from hotfoot.engine.temperaments import Temperament

MAX_CHARACTERS: Final = 100
MAX_TITLE: Final = 120
"""For a new scenario. One in a saved chase may have a title as long as any other line."""
MAX_PICTURES: Final = 800_000
"""In characters, so that a scenario with all its pictures can be written out and read again."""

Keys = dict[str, Any]
"""A scenario or a part of one, as JSON data."""


class Character(Section):
    name: Name
    hero: bool = Field(False, description="A player's character.")
    temperament: Annotated[Temperament, AnyCase] | None = Field(
        None,
        description="If the program plays them, the panicked go flat out, the bold run hard, and"
        " the cunning do whatever wins.",
        json_schema_extra={
            "main": True,
            "wide": True,
            "blank": "Usual: bold, or cunning for a hero",
        },
    )
    colour: Colour | None = None
    emblem: Emblem | None = None
    portrait: Portrait | None = None
    sheet: SkipJsonSchema[None] = Field(None, exclude=True)
    """It is replaced by what it supplies as the scenario is read."""


class Scenario(Section):
    rules: Annotated[str, AnyCase]
    title: Line = Field("", json_schema_extra={"maxLength": MAX_TITLE})
    prep: Prep | None = None

    @classmethod
    def character_lists(cls) -> dict[str, type[Character]]:
        """The keys that list characters, and the model of each one's members."""
        return {
            key: member
            for key, field in cls.model_fields.items()
            if get_origin(field.annotation) is list
            for member in get_args(field.annotation)
            if isinstance(member, type) and issubclass(member, Character)
        }

    def characters(self) -> Sequence[Character]:
        return [character for key in self.character_lists() for character in getattr(self, key)]

    def actors(self) -> list[Actor]:
        """The quarry and the pursuers, for a state that needs to know nothing more of them."""
        listed = [(one, side) for key, side in SIDES.items() for one in getattr(self, key)]
        return [Actor(id, one.name, side, one.hero) for id, (one, side) in enumerate(listed)]

    def implied_keys(self) -> dict[str, object]:
        """The keys that a place stands in for, each with the value that it then has."""
        return {}

    def to_keys(self) -> dict[str, Any]:
        """As JSON data, with every default spelt out so that a later release cannot change one."""
        return self.model_dump(mode="json", exclude_none=True)

    @model_validator(mode="after")
    def _check_cast(self) -> Self:
        cast = self.characters()
        if len(cast) > MAX_CHARACTERS:
            raise ValueError(f"{len(cast)} characters; the limit is {MAX_CHARACTERS}")
        seen: set[str] = set()
        for character in cast:
            if character.name.casefold() in seen:
                raise ValueError(f"name: {character.name!r} is used twice; names must be unique")
            seen.add(character.name.casefold())
        pictures = [self.prep and self.prep.picture, *(one.portrait for one in cast)]
        if sum(len(picture) for picture in pictures if picture) > MAX_PICTURES:
            raise ValueError("its pictures are too large together; give some characters an emblem")
        return self


def without_pictures(scenario: Keys) -> Keys:
    """Or any prep. It has the same odds, and is far less to send to another process."""

    def bare(entry: object) -> object:
        return (
            entry | {"portrait": None} if isinstance(entry, dict) and "portrait" in entry else entry
        )

    return {
        key: [*map(bare, value)] if isinstance(value, list) else value
        for key, value in scenario.items()
        if key != "prep"
    }
