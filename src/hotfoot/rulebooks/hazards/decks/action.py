"""An action deck as written."""

import re
from collections.abc import Collection
from functools import cached_property
from itertools import accumulate, groupby
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from hotfoot.decks.deck import MAX_CARDS, CardFault, Deck
from hotfoot.decks.faces import DiceFace, DieColumn, Face, Tone
from hotfoot.engine.schema import AnyCase, Section, Whole
from hotfoot.errors import quoted
from hotfoot.rulebooks.hazards.decks import EVEN_MATCH, built_in_files
from hotfoot.rulebooks.hazards.rules.cards import DIE_SIZES

_MARKS: dict[str, tuple[Tone, str, str]] = {
    # How a mark is printed: its tone, icon and words.
    "": ("break", "", ""),
    "cf": ("hazard", "hazard", "Critical failure"),
    "extra": ("both", "damage", "Extra damage: add a card"),
}
_LEGEND = [
    ("Check", "the last bold value down to your rank."),
    ("Damage X(Y)", "add the top Y values of column X."),
]


def _five_values(written: object) -> str:
    values = re.split(r"[\s,;]+", str(written).strip())
    if len(values) != 5 or not all(re.fullmatch(r"[0-9]{1,3}", value) for value in values):
        raise ValueError(f"needs five whole numbers, as in '1 5 6 3 1', not {quoted(written)}")
    return " ".join(values)


Column = Annotated[str, BeforeValidator(_five_values)]


class ActionRow(Section):
    card: Whole = Field(ge=0, le=9999)
    d4: Column
    d6: Column
    d8: Column
    d10: Column
    d12: Column
    mark: Annotated[Literal["", "cf", "extra"], AnyCase] = ""

    @cached_property
    def columns(self) -> list[list[int]]:
        written = (self.d4, self.d6, self.d8, self.d10, self.d12)
        return [[int(value) for value in column.split()] for column in written]


class ActionDeck(Deck):
    kind = "action"
    card = ActionRow
    built_in = built_in_files("action")

    cards: list[ActionRow] = Field(min_length=1, max_length=MAX_CARDS)

    @classmethod
    def claims(cls, columns: Collection[str]) -> bool:
        return sum(f"d{die}" in columns for die in DIE_SIZES) >= 3

    def numbers(self) -> list[list[int]]:
        return [[row.card] for row in self.cards]

    def faces(self) -> list[Face]:
        return [_face(row) for row in self.cards]

    def even_match(self) -> dict[str, object]:
        return EVEN_MATCH | {"action_deck": self}

    @model_validator(mode="after")
    def _check_deck(self) -> Self:
        if 2 * sum(card.mark == "extra" for card in self.cards) > len(self.cards):
            raise ValueError(
                "mark: more than half the cards are 'extra', so damage might never end"
            )
        seen: set[int] = set()
        for index, card in enumerate(self.cards):
            if card.card in seen:
                raise CardFault(index, f"card: the number {card.card} is used twice")
            seen.add(card.card)
        return self


def _face(row: ActionRow) -> DiceFace:
    tone, icon, note = _MARKS[row.mark]
    columns = list(zip(DIE_SIZES, row.columns, strict=True))
    in_words = [f"d{die}: {' '.join(map(str, values))}." for die, values in columns]
    return DiceFace(
        tone=tone,
        suit="action",
        in_words=[*in_words, f"{note}."] if note else in_words,
        columns=[DieColumn(die, _bands(values)) for die, values in columns],
        mark=row.mark,
        note=note,
        icon=icon,
        legend=_LEGEND,
    )


def _bands(values: list[int]) -> list[list[int]]:
    """Split before each new best, so that a check at any rank is the first value of its band."""
    with_best = zip(accumulate(values, max), values, strict=True)
    return [[value for _, value in band] for _, band in groupby(with_best, lambda pair: pair[0])]
