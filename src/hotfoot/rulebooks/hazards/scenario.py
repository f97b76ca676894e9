"""A `hazards` scenario as written."""

from collections.abc import Mapping
from typing import Annotated, Final, Literal, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator
from pydantic.config import JsonDict

from hotfoot.decks.reading import deck_in_scenario
from hotfoot.engine.scenario import MAX_CHARACTERS, Character
from hotfoot.engine.schema import AnyCase, KeyFault, Name, Section, Whole
from hotfoot.errors import KeyPath, quoted, suggestion
from hotfoot.rulebooks.hazards.decks.action import ActionDeck
from hotfoot.rulebooks.hazards.decks.pursuit import PursuitDeck
from hotfoot.rulebooks.hazards.from_place import deck_of
from hotfoot.rulebooks.hazards.notation import DamageText, SkillText, Trait
from hotfoot.rulebooks.hazards.rules.cards import DIE_SIZES, MODES
from hotfoot.rulebooks.in_a_place import InAPlace, extra_difficulty

MAX_HARDER: Final = 9
UNARMED: Final = "none"
WeaponName = Annotated[Name, AnyCase]
_DIE: Final[JsonDict] = {"choices": [*DIE_SIZES], "prefix": "d"}
DECKS: Final = (PursuitDeck, ActionDeck)
_PURSUIT_DECKS: Final = sorted(PursuitDeck.built_in)


class WeaponKeys(Section):
    damage: DamageText = "2(2)"
    unaimed: Whole = Field(0, ge=-20, le=0)


WEAPONS: Final = {
    "pistol": {"damage": "2(2)", "unaimed": 0},
    "rifle": {"damage": "3(2)", "unaimed": -2},
    "heavy": {"damage": "4(3)", "unaimed": -4},
}


class Member(Character):
    skill: SkillText = Field(
        "3d8",
        description="The chase skill: a rank of 1 to 5, and a die.",
        json_schema_extra={"main": True},
    )
    speed: Whole = Field(3, ge=1, le=5, description="The speed that plain tactics declare.")
    strength: Trait = Field(8, json_schema_extra=_DIE)
    fortitude: Trait = Field(8, json_schema_extra=_DIE)
    reflexes: Trait = Field(8, json_schema_extra=_DIE)
    acuity: Trait = Field(8, json_schema_extra=_DIE)
    knowledge: Trait = Field(8, json_schema_extra=_DIE)
    essence: Trait = Field(8, json_schema_extra=_DIE)
    pool: Whole | None = Field(None, ge=1, le=9999, description="In place of the traits' sum.")
    ct: Whole | None = Field(
        None,
        ge=1,
        le=9999,
        description="The Concussion Threshold. At 0 they are knocked out.",
        title="Consciousness",
    )
    health: Whole | None = Field(None, ge=1, le=9999, description="By default, the scenario's.")
    pace_bonus: bool = Field(False, description="Faster on foot.")
    large: bool = Field(False, description="Some cards are different for the large.")
    skills: dict[Name, SkillText] = Field({}, max_length=50, description="Such as Shooting, 3d8.")
    items: list[Name] = Field([], max_length=50, description="Things to use or drop.")
    weapon: WeaponName = Field(
        "pistol",
        description="pistol, rifle or heavy, which a place renames; none; or one of your own.",
        json_schema_extra={"defined_in": "weapons"},
    )
    vehicle: Name | None = Field(None, description="Those who name the same one ride together.")
    primary: bool = Field(
        False,
        title="In the lead",
        description="Leads the side. By default, the first listed.",
        json_schema_extra={"main": True, "scene": True},
    )
    target: bool = Field(
        False, description="The one whom the pursuers are after.", json_schema_extra={"scene": True}
    )


class HazardsScenario(InAPlace):
    mode: Annotated[Literal["foot", "car", "ride", "air"], AnyCase] = Field(
        "foot",
        description="Open, empty terrain needs no chase: just compare speeds.",
        json_schema_extra={"main": True},
    )
    range: Whole = Field(
        5,
        ge=1,
        le=999,
        description="1 or 2 is arm's reach, 10 a city block.",
        json_schema_extra={"main": True},
    )
    escape: Whole | None = Field(
        None,
        ge=1,
        le=9999,
        description="By default 10 or twice the range, whichever is more.",
        json_schema_extra={"main": True},
    )
    destination: Whole | None = Field(
        None,
        ge=1,
        le=9999,
        description="The units that the quarry must cover to be safe.",
        json_schema_extra={"main": True},
    )
    take_turns: bool = Field(
        False,
        title="Take turns (house rule)",
        description="A house rule: each round, the lead passes to the next member of each side.",
        json_schema_extra={"main": True},
    )
    quarry: list[Member] = Field(
        min_length=1,
        max_length=MAX_CHARACTERS,
        description="Those who flee.",
        json_schema_extra={"names": ["Fugitive", "Accomplice", "Lookout"]},
    )
    pursuers: list[Member] = Field(
        min_length=1,
        max_length=MAX_CHARACTERS,
        description="Those who give chase.",
        json_schema_extra={"names": ["Marshal", "Deputy", "Tracker"], "heroes": True},
    )

    deck: PursuitDeck = Field(
        default="",
        validate_default=True,
        json_schema_extra={
            "choices": [*_PURSUIT_DECKS],
            "decks": "pursuit",
            "blank": "The place's, or the mode's own",
            "from_place": True,
        },
    )
    foot_deck: PursuitDeck | None = Field(
        default=None,
        validate_default=True,
        description="For a chase that continues on foot.",
        json_schema_extra={
            "choices": [*_PURSUIT_DECKS],
            "decks": "pursuit",
            "blank": "The usual one",
            "from_place": True,
        },
    )
    action_deck: ActionDeck = Field(
        default="action",
        validate_default=True,
        json_schema_extra={"choices": ["action"], "decks": "action"},
    )

    harder: Whole = extra_difficulty(MAX_HARDER, "Added to what every card needs.")
    bump: Whole = Field(
        4,
        ge=1,
        le=99,
        title="Strong success",
        description="The margin for one, which the book calls a bump.",
    )
    attack: SkillText = Field("2d10", description="The skill of a wild card's attack.")
    attack_tn: Whole = Field(5, ge=0, le=99, title="An attack needs")
    shooting: SkillText = Field("2d8", description="For those without the skill.")
    shot_tn: Whole = Field(5, ge=0, le=99, title="A shot needs")
    health: Whole = Field(12, ge=1, le=9999, description="For those without their own.")
    vehicle_health: Whole = Field(12, ge=1, le=9999)
    weapons: dict[WeaponName, WeaponKeys] = Field(
        {},
        max_length=50,
        validate_default=True,
        description="Add your own, or change the pistol, rifle or heavy.",
    )
    newcomer_skill: SkillText = "2d6"
    newcomer_trait: Trait = Field(6, json_schema_extra=_DIE)
    newcomer_weapon: WeaponName = "pistol"
    fear_rank: Whole = Field(2, ge=1, le=5)
    fear_tn: Whole = Field(5, ge=0, le=99, title="A roll against fear needs")

    @property
    def escape_distance(self) -> int:
        return self.escape or max(10, 2 * self.range)

    def characters(self) -> list[Member]:
        return [*self.quarry, *self.pursuers]

    def pool_of(self, member: Member) -> int:
        return member.pool or sum(getattr(member, trait) for trait in MODES[self.mode][2])

    def weapon_names(self) -> dict[str, str]:
        """What the place calls each built-in weapon. A character may go by either name."""
        return dict(zip(WEAPONS, self.place.weapons if self.place else (), strict=False))

    def weapon(self, name: str) -> WeaponKeys | None:
        ours = {theirs.casefold(): ours for ours, theirs in self.weapon_names().items()}
        return self.weapons.get(name) or self.weapons.get(ours.get(name, ""))

    @field_validator("deck", mode="before")
    @classmethod
    def _find_deck(cls, given: object, info: ValidationInfo) -> object:
        if given == "" and (place := info.data.get("place")):
            return deck_of(place)
        if given == "":
            return deck_in_scenario(info.data.get("mode", "foot"), None, PursuitDeck, DECKS)
        return deck_in_scenario(given, info.context, PursuitDeck, DECKS)

    @field_validator("foot_deck", mode="before")
    @classmethod
    def _find_foot_deck(cls, given: object, info: ValidationInfo) -> object:
        if given is None and info.data.get("mode", "foot") != "foot":
            place = info.data.get("place")
            if place and place.backdrop not in MODES:
                return deck_of(place)
            return deck_in_scenario("foot", None, PursuitDeck, DECKS)
        return cls._find_deck(given, info)

    @field_validator("action_deck", mode="before")
    @classmethod
    def _find_action_deck(cls, given: object, info: ValidationInfo) -> object:
        return deck_in_scenario(given, info.context, ActionDeck, DECKS)

    @field_validator("weapons", mode="before")
    @classmethod
    def _over_the_built_in(cls, given: object) -> object:
        if not isinstance(given, Mapping):
            return given
        weapons: dict[str, object] = dict(WEAPONS)
        for written, keys in given.items():
            name = str(written).strip().casefold()
            if isinstance(keys, Mapping):
                keys = WEAPONS.get(name, {}) | {str(k).casefold(): v for k, v in keys.items()}
            weapons[name] = keys
        return weapons

    @model_validator(mode="after")
    def _check_scene(self) -> Self:
        if self.escape_distance <= self.range:
            raise KeyFault(
                ("escape",), f"must be above the range of {self.range}, not {self.escape}"
            )
        for side, members in (("quarry", self.quarry), ("pursuers", self.pursuers)):
            for flag in ("primary", "target"):
                if sum(getattr(member, flag) for member in members) > 1:
                    raise KeyFault((side, flag), f"only one of them can be the {flag}")
        if any(member.target for member in self.pursuers):
            raise KeyFault(("pursuers", "target"), "only one of the quarry can be the target")
        self._check_weapon(("newcomer_weapon",), self.newcomer_weapon)
        for side, members in (("quarry", self.quarry), ("pursuers", self.pursuers)):
            for at, member in enumerate(members):
                self._check_weapon((side, at, "weapon"), member.weapon)
        self._check_vehicles()
        return self

    def _check_weapon(self, path: KeyPath, weapon: str) -> None:
        if weapon != UNARMED and not self.weapon(weapon):
            known = [*self.weapons, *self.weapon_names().values(), UNARMED]
            raise KeyFault(path, f"{quoted(weapon)} is unknown; {suggestion(weapon, known)}")

    def _check_vehicles(self) -> None:
        taken = {member.name.casefold() for member in self.characters()}
        for members in (self.quarry, self.pursuers):
            vehicles = {member.vehicle.casefold() for member in members if member.vehicle}
            if clash := vehicles & taken:
                raise ValueError(
                    f"vehicle: {min(clash)!r} is also a character, or a vehicle of the other side"
                )
            taken |= vehicles
