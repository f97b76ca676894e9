"""A pursuit deck as written, the checks that it makes sense, and the cards that it makes."""

from collections.abc import Mapping
from typing import Annotated, Final, Literal, Self, cast, get_args

from pydantic import BeforeValidator, Field, model_validator

from hotfoot.decks.deck import MAX_CARDS, CardFault, NamedCard, NamedDeck, as_range
from hotfoot.decks.faces import Face, ObstacleFace
from hotfoot.engine.schema import AnyCase, Line, Name, Whole
from hotfoot.errors import quoted, suggestion
from hotfoot.rulebooks.hazards import card_text
from hotfoot.rulebooks.hazards.decks import EVEN_MATCH, built_in_files
from hotfoot.rulebooks.hazards.decks.to_place import place_keys
from hotfoot.rulebooks.hazards.notation import DamageText, read_damage
from hotfoot.rulebooks.hazards.rules.cards import TOP_SPEED, Card, Effect

MAX_NEWCOMERS: Final = 20
MAX_TN: Final = 99

EFFECTS: Final = get_args(Effect)
NAMES_A_CARD: Final = ("large", "slam", "leave")
_CHANGES_DAMAGE = ("concussion", "plus-speed", "per-speed")
_NEEDS_A_SCENE = ("slam", "crowd")
_SUITS_A_SCENE = ("", "angers", "drop", *_CHANGES_DAMAGE, *_NEEDS_A_SCENE)


def _effect(written: object) -> str:
    name = "-".join(str(written).casefold().replace("_", " ").split())
    if name not in EFFECTS:
        raise ValueError(f"{quoted(written)} is unknown; {suggestion(name, filter(None, EFFECTS))}")
    return name


def _ticked(written: object) -> object:
    return True if written in ("x", "X", "✓", "✔", "☑", "✅") else written


Flag = Annotated[bool, BeforeValidator(_ticked)]


class PursuitCard(NamedCard):
    kind: Annotated[Literal["hazard", "break", "both"], AnyCase] = "hazard"
    tn: Whole = Field(3, ge=0, le=MAX_TN, title="TN")
    slow: Whole | None = Field(None, ge=0, le=5, description="Speed lost on a failure.")
    cap: Whole | None = Field(None, ge=0, le=5, description="Top speed after a failure.")
    damage: DamageText | None = Field(None, description="As in 2(1).")
    distance: Flag = Field(True, description="The pursuers get their distance bonus.")
    scene: Flag = Field(False, description="A quarry that succeeds breaks line of sight.")
    effect: Annotated[str, BeforeValidator(_effect)] = Field(
        "",
        description="A special rule, beyond the TN and what failing costs.",
        json_schema_extra={
            "choices": [*filter(None, EFFECTS)],
            "blank": "None",
            "meanings": {**card_text.effect_meanings()},
        },
    )
    detail: Line = Field("", description="The card, skill or number that the effect names.")
    always_check: Flag = Field(False, description="Even at TN 0.")
    optional: Flag | None = Field(
        None, json_schema_extra={"choices": [True, False], "blank": "Only if a break"}
    )
    text: Line = Field("", description="A line to read aloud.")
    newcomer: Name | None = Field(None, description="What anyone who joins is called.")

    @property
    def is_optional(self) -> bool:
        return self.kind == "break" if self.optional is None else self.optional

    @property
    def newcomers(self) -> int:
        """How many `angers` brings; 0 if its detail is no number."""
        number = self.detail.removesuffix(".0")
        return int(number) if number.isdecimal() else 0

    @model_validator(mode="after")
    def _check_effect(self) -> Self:
        if problem := self._nonsense():
            raise ValueError(f"effect: {self.effect!r} {problem}")
        return self

    def _nonsense(self) -> str:
        if self.effect in _NEEDS_A_SCENE and not self.scene:
            return "needs a scene change: set scene to yes"
        if self.scene and self.effect not in _SUITS_A_SCENE:
            return "cannot be on a scene change: set scene to no"
        if self.effect in _CHANGES_DAMAGE and self.kind == "break" and self.is_optional:
            return "changes damage, which an optional break never deals: make it a hazard"
        if self.effect in _CHANGES_DAMAGE and not self.damage:
            return "changes damage, but the card has none"
        if self.effect == "clear" and (self.slow or self.cap is not None or self.damage):
            return "takes no check, so nothing is failed: leave out slow, cap and damage"
        if self.effect in NAMES_A_CARD and not self.detail:
            return "needs another card's name in detail"
        if self.effect == "wild" and not self.detail:
            return "needs a skill's name in detail"
        if self.effect == "angers" and not 1 <= self.newcomers <= MAX_NEWCOMERS:
            return f"needs a number of newcomers, 1 to {MAX_NEWCOMERS}, in detail"
        return ""


class PursuitDeck(NamedDeck):
    kind = "pursuit"
    card = PursuitCard
    plain = True
    built_in = built_in_files("foot", "air", "car", "ride")
    keywords = tuple(EFFECTS)
    own_columns = ("tn", "slow", "cap", "always_check")
    telling_defaults = ("copies", "kind", "tn", "distance")

    cards: list[PursuitCard] = Field(min_length=1, max_length=MAX_CARDS)

    @classmethod
    def links(cls, keys: Mapping[str, object]) -> list[str]:
        return ["detail"] if keys.get("effect") in NAMES_A_CARD else []

    def harder_by(self, extra: int) -> Self:
        """A card that needs nothing stays so, and no other comes to need nothing."""
        cards = [
            one.model_copy(update={"tn": max(1, min(MAX_TN, one.tn + extra))})
            if one.tn and extra
            else one
            for one in self.cards
        ]
        return self.model_copy(update={"cards": cards})

    def faces(self) -> list[Face]:
        return [*self.obstacle_faces()]

    def obstacle_faces(self) -> list[ObstacleFace]:
        pairs = zip(self.cards, cards_of(self), strict=True)
        return [card_text.face(card, row.kind, row.effect) for row, card in pairs]

    def place_keys(self, row: int) -> dict[str, object]:
        return place_keys(card_of(self.cards[row]), self.name)

    def even_match(self) -> dict[str, object]:
        return EVEN_MATCH | {"deck": self}

    def as_table(self) -> list[list[str]]:
        rows = [["number", "name", "kind", "TN", "rules and text"]]
        for row, card, numbers in zip(self.cards, cards_of(self), self.numbers(), strict=True):
            numbering = as_range(numbers, "-") or "none"
            rows.append([numbering, row.name, row.kind, str(row.tn), card_text.summary(card)])
        return rows

    @model_validator(mode="after")
    def _check_links(self) -> Self:
        named = {card.name.casefold(): card for card in reversed(self.cards)}
        for index, card in enumerate(self.cards):
            other = named.get(card.detail.casefold())
            if card.effect in NAMES_A_CARD and (problem := self._broken_link(card, other)):
                raise CardFault(index, f"{card.name!r}, detail: {quoted(card.detail)} {problem}")
        return self

    def _broken_link(self, card: PursuitCard, other: PursuitCard | None) -> str:
        if other is None:
            hint = suggestion(card.detail, [card.name for card in self.cards])
            return f"is not in this deck; {hint}"
        if card.effect != "slam" and other.scene:
            return f"is a scene change, which {card.effect!r} cannot stand for"
        if card.effect == other.effect == "large":
            return "has the effect 'large' too"
        return ""


def cards_of(deck: PursuitDeck) -> list[Card]:
    """A card for each row, linked to the cards that it names."""
    cards = [card_of(row) for row in deck.cards]
    by_name = {card.name.casefold(): card for card in reversed(cards)}
    for card, row in zip(cards, deck.cards, strict=True):
        if row.effect in NAMES_A_CARD:
            card.other = by_name[row.detail.casefold()]
    return cards


def card_of(row: PursuitCard) -> Card:
    card = Card(row.name)
    card.written = row
    card.text = row.text
    card.tn = row.tn
    card.is_break = row.kind == "break"
    card.optional = row.is_optional
    card.slow = row.slow or 0
    card.cap = TOP_SPEED if row.cap is None else row.cap
    card.damage = read_damage(row.damage) if row.damage else None
    card.distance = row.distance
    card.scene = row.scene
    card.always_check = row.always_check
    card.set_effect(cast(Effect, row.effect))
    card.newcomer = row.newcomer or ""
    if row.effect == "wild":
        card.skill, card.skill_key = row.detail, row.detail.casefold()
    if row.effect == "angers":
        card.newcomers = row.newcomers
    return card
