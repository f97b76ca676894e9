"""A place and its entries."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Annotated, Final, Literal

from pydantic import AfterValidator, Field, ValidationError

from hotfoot.decks.deck import MAX_CARDS, NamedCard, NamedDeck, as_range
from hotfoot.decks.faces import Face, ObstacleFace, Tone
from hotfoot.decks.places.ways import WAYS, Way, way_of
from hotfoot.engine.checks import Difficulty
from hotfoot.engine.notation import DiceText
from hotfoot.engine.schema import AnyCase, Line, Name, Section, Whole
from hotfoot.engine.skills import skill_title

MAX_CHECKS: Final = 6
MAX_OTHER_COLUMNS: Final = 50

Kind = Literal["hazard", "barrier", "break", "clear"]
Grade = Difficulty
Harm = Literal["none", "light", "heavy"]
_Check = Annotated[Name, AfterValidator(str.casefold)]

_USUAL_WAYS: Final[tuple[Way, ...]] = ("balance", "notice")
"""For an entry that names none: one for legs and one for wits."""
_KINDS: Final = {
    "hazard": "A hazard: you get past, at a cost if you fail.",
    "barrier": "A barrier: you are stuck until you pass.",
    "break": "A break: a chance to gain.",
    "clear": "Clear ground.",
}
_BUILT_IN: Final = (
    *("bazaar", "rooftops", "sewers", "dungeon", "castle", "forest", "mountains", "swamp"),
    *("harbour", "city-1920s", "city-today", "station"),
)
_FILES: Final = {name: Path(__file__).parent / f"built_in/{name}.toml" for name in _BUILT_IN}


class PlaceEntry(NamedCard):
    text: Line = Field(default="", description="A line to read aloud.")
    kind: Annotated[Kind, AnyCase] = Field(
        default="hazard", json_schema_extra={"meanings": {**_KINDS}}
    )
    grade: Annotated[Grade, AnyCase] = Field(default="fair", description="How hard it is to pass.")
    approaches: dict[Annotated[Way, AnyCase], Name] = Field(
        default={},
        max_length=MAX_CHECKS,
        description="Each way past, and the words for its button.",
        json_schema_extra={"suggestions": [*WAYS]},
    )
    harm: Annotated[Harm, AnyCase] = Field(
        default="none", description="What failing does to a runner."
    )
    cover: bool = Field(default=False, description="It can hide a runner.")
    newcomer: Name | None = Field(default=None, description="Someone who may join the chase here.")
    picture: Line = Field(default="", description="Its drawing. By default, its name picks one.")
    secret: Line = Field(default="", description="Only the Master reads this.")

    # Figures in a game's own terms, which win over the grade, the approaches and the harm.
    checks: list[_Check] = Field(
        default=[], max_length=MAX_CHECKS, description="Skills, in place of the approaches."
    )
    dc: Whole | None = Field(
        default=None, ge=1, le=99, title="DC", description="In place of the grade."
    )
    damage: DiceText | None = Field(default=None, description="Dice, in place of the harm.")
    lose: Whole | None = Field(default=None, ge=0, le=999, title="Feet lost")
    prone: bool = Field(default=False, description="A runner who fails falls over.")
    other: dict[Name, Line] = Field(
        default={},
        max_length=MAX_OTHER_COLUMNS,
        title="Other columns",
        description="A rulebook's own figures, such as tn, and notes for the Master.",
    )

    @property
    def clear(self) -> bool:
        return self.kind == "clear"

    @property
    def tone(self) -> Tone:
        return "break" if self.kind in ("break", "clear") else "hazard"

    @property
    def was_a_card(self) -> bool:
        """Then its other columns state all the figures that the card had in a pursuit deck."""
        return self.other.keys() >= {"tn", "distance"}

    def note(self) -> str:
        """What only the Master is told when a runner meets it."""
        kept = [name for name in self.other if not (self.was_a_card and name.islower())]
        columns = [f"{name[:1].upper()}{name[1:]}: {self.other[name]}" for name in kept]
        return " · ".join(filter(None, [self.secret, *columns]))

    def ways_past(
        self, skills: Mapping[Way, str], known: Callable[[str], str | None]
    ) -> dict[str, str]:
        """Each skill of one game that gets past, with the words for its button if there are any.

        `skills` has that game's skill for each way. `known` gives its name for a check, if any.
        """
        if self.clear:
            return {}
        if self.checks:
            named = {known(check) or skills[way_of(check)]: way_of(check) for check in self.checks}
            return {skill: self.approaches.get(way, "") for skill, way in named.items()}
        found: dict[str, str] = {}
        for way in self.approaches or _USUAL_WAYS:
            found.setdefault(skills[way], self.approaches.get(way, ""))
        return found

    def figures(self, model: type[Section], worked_out: Mapping[str, object]) -> dict[str, object]:
        """The keys of a rulebook's own obstacle, in which a figure that the entry states wins.

        A column of the same name that makes no sense as that figure is only a note.
        """
        keys = dict(worked_out)
        stated = {name.casefold().replace(" ", "_"): cell for name, cell in self.other.items()}
        stated = {name: cell for name, cell in stated.items() if name in model.model_fields}
        # Some figures make sense only together, as an effect and its detail do.
        for trial in (stated, *({name: cell} for name, cell in stated.items())):
            try:
                model.model_validate(keys | trial)
            except ValidationError:
                continue
            keys |= trial
        return keys

    def face(self) -> ObstacleFace:
        """In no rulebook's terms."""
        ways = [f"{skill_title(way)}: {phrase}." for way, phrase in self.approaches.items()]
        ways = [f"{skill_title(check)}." for check in self.checks] or ways
        harm = self.damage or ("" if self.harm == "none" else self.harm)
        costs = {
            f"take {harm} damage": harm,
            f"lose {self.lose} feet": self.lose,
            "fall over": self.prone,
        }
        failure = " and ".join(cost for cost, applies in costs.items() if applies)
        grade = "" if self.clear else f"DC {self.dc}." if self.dc else f"{self.grade.title()}."
        rules = [*ways, *["It can hide a runner."] * self.cover]
        in_words = [_KINDS[self.kind], grade, *rules, failure and f"Fail: {failure}."]
        return ObstacleFace(
            name=self.name,
            text=self.text,
            tone=self.tone,
            suit=self.kind,
            in_words=list(filter(None, in_words)),
            tn=self.dc,
            target="" if self.clear else "DC" if self.dc else self.grade.title(),
            failure=failure,
            rules=rules,
            badges=[("scene", "")] * self.cover,
            picture=self.picture,
        )


class Place(NamedDeck):
    kind = "place"
    card = PlaceEntry
    built_in = _FILES

    title: Line = Field(default="", description="As set-up shows it. By default, its name.")
    pitch: Line = Field(default="", description="One line on what a chase is like here.")
    backdrop: Line = Field(
        default="", description="The built-in place or deck whose scenery it has."
    )
    weapons: list[Name] = Field(
        default=[],
        max_length=3,
        description="What people shoot with here: in one hand, in two, and something heavy.",
    )
    cards: list[PlaceEntry] = Field(min_length=1, max_length=MAX_CARDS)

    @classmethod
    def claims(cls, columns: Collection[str]) -> bool:
        return {"name", "copies", "kind", "grade", "approaches", "harm"} <= set(columns)

    @property
    def has_engines(self) -> bool:
        """Then what a runner handles is a machine, and not an animal."""
        return self.backdrop in ("car", "air", "city-1920s", "city-today", "station")

    def faces(self) -> list[Face]:
        return [entry.face() for entry in self.cards]

    def as_table(self) -> list[list[str]]:
        rows = [["number", "name", "rules and text"]]
        for entry, face, numbers in zip(self.cards, self.faces(), self.numbers(), strict=True):
            text, note = entry.text and f"“{entry.text}”", entry.note() and f"[{entry.note()}]"
            words = " ".join(filter(None, [*face.in_words, text, note]))
            rows.append([as_range(numbers, "-") or "none", entry.name, words])
        return rows

    def distinct(self) -> list[PlaceEntry]:
        """What can be dealt, each under a name of its own. Rows that are alike count as copies."""
        alike: dict[tuple[str, str], PlaceEntry] = {}
        named: Counter[str] = Counter()
        for entry in filter(lambda entry: entry.copies, self.cards):
            name = entry.name.casefold()
            if first := alike.get((name, entry.text)):
                entry = first.model_copy(update={"copies": first.copies + entry.copies})
            else:
                named[name] += 1
                if named[name] > 1:
                    entry = entry.model_copy(update={"name": f"{entry.name[:72]} ({named[name]})"})
            alike[name, entry.text] = entry
        return list(alike.values())

    def entry(self, name: str) -> PlaceEntry | None:
        found = next((entry for entry in self.cards if entry.name == name), None)
        return found or next((entry for entry in self.distinct() if entry.name == name), None)


def place_of(scenario: object) -> Place | None:
    """A plug-in's scenario may have no such key."""
    place = getattr(scenario, "place", None)
    return place if isinstance(place, Place) else None


def note_on(scenario: object, met: str) -> str:
    """For the Master, on the entry of that name in the scenario's place."""
    place = place_of(scenario)
    entry = place.entry(met) if place and met else None
    return entry.note() if entry else ""
