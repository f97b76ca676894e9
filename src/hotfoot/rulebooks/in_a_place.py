"""The keys of a scenario that is set in a place. It gets `place` by subclassing `InAPlace`."""

from typing import Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from hotfoot.decks.places.place import Place
from hotfoot.decks.reading import deck_in_scenario
from hotfoot.engine.scenario import Scenario
from hotfoot.rulebooks import deck_kinds


def extra_difficulty(most: int, description: str) -> int:
    """The field for a `harder` key, which makes the whole place harder or easier."""
    return Field(0, ge=-most, le=most, title="Extra difficulty", description=description)


class InAPlace(Scenario):
    place: Place | None = Field(
        default=None,
        description="Where the chase runs.",
        json_schema_extra={"choices": [*Place.built_in], "decks": "place", "main": True},
    )

    @field_validator("place", mode="before")
    @classmethod
    def _find_place(cls, given: object, info: ValidationInfo) -> object:
        if not isinstance(given, str):
            return given
        return deck_in_scenario(given, info.context, Place, deck_kinds())

    @model_validator(mode="after")
    def _take_from_the_place(self) -> Self:
        """A key that is written out wins, and the place is then only its scenery."""
        implied = self.implied_keys()
        left_out = {key: implied[key] for key in implied.keys() - self.model_fields_set}
        return self.model_copy(update=left_out) if left_out else self
