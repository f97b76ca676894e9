"""The Master's edits: any number that is declared editable, adding, removing and ending."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Final

from hotfoot.engine.fields import Field, Number, One, Text
from hotfoot.engine.numbers import editable_numbers
from hotfoot.engine.parts import SIDES, Actor, AnyState
from hotfoot.engine.prompts import Option
from hotfoot.engine.scenario import MAX_CHARACTERS, Character, Scenario
from hotfoot.engine.schema import validate
from hotfoot.engine.story import Narrator
from hotfoot.engine.table import CAUGHT, ESCAPED, AnyQuestion, Listing, State, Table
from hotfoot.engine.temperaments import TEMPERAMENTS, set_temperaments
from hotfoot.errors import BadInput, IllegalAnswer

BY_THE_MASTER: Final = "called"
"""The reason of a chase that the Master ended."""

SIDE: Final = One("side", "Side", list(SIDES))
_HERO: Final = One("hero", "A hero", ["no", "yes"], "no")
_USUAL: Final = "usual"
_TEMPERAMENT: Final = One(
    "temperament",
    "Temperament (usually bold, or cunning for a hero)",
    [_USUAL, *TEMPERAMENTS],
    _USUAL,
)

ActorRule = Callable[[AnyState, Table, Any], None]


@dataclass(frozen=True, kw_only=True)
class Edits:
    """What a rulebook adds to the Master's edits. One that it has no rule for is not offered."""

    allowed: Callable[[AnyState, AnyQuestion], bool] = lambda state, question: True
    """False while an edit could take away whomever the open question is about."""
    settle: Callable[[AnyState, Table], None] = lambda state, table: None
    """Applies whatever follows from a new number, or from someone's removal."""
    enlist: Callable[[AnyState, str, Any], None] | None = None
    """Adds to the runners a character from one of the scenario's lists, given by its key."""
    blanks: Callable[[AnyState], Sequence[Field]] = lambda state: [SIDE]
    """What is asked of a newcomer, besides their name, temperament and whether they are a hero."""
    listing: Callable[..., Listing] = lambda state, side, **keys: (side, keys)
    """From the state and the filled blanks. Keys that their list does not have are dropped."""
    remove: ActorRule | None = None
    removable: Callable[[AnyState, Any], bool] = lambda state, actor: actor.is_present(state)
    who: str = "runner"
    """The name of the blank for whom to remove."""
    outcomes: Callable[[AnyState], Sequence[str]] = lambda state: (CAUGHT, ESCAPED)

    def offered(
        self, state: AnyState, question: AnyQuestion, scenario: type[Scenario], narrator: Narrator
    ) -> Iterator[Option]:
        if state.over:
            return
        if self.allowed(state, question):
            yield from self._setting(state, narrator)
            if self.enlist:
                yield self._adding(state, scenario)
            if self.remove:
                present = [one for one in state.runners if self.removable(state, one)]
                for option in by_one_of(
                    present, "remove", "Remove a character", self._remove, self.who
                ):
                    yield replace(option, who=(), fields=[One.among(self.who, "Who", present)])
        yield end_chase(self.outcomes(state))

    def add(self, state: AnyState, scenario: type[Scenario], listing: Listing) -> None:
        """Also when a snapshot is restored."""
        assert self.enlist
        among, given = listing
        model = scenario.character_lists()[among]
        keys = {key: value for key, value in given.items() if key in model.model_fields}
        character = validate(model, keys, "The new character")
        self.enlist(state, among, character)
        if character.temperament:
            set_temperaments(state, state.runners, {character.name: character.temperament})
        state.added = {**(state.added or {}), len(state.runners) - 1: (among, keys)}

    def _setting(self, state: State, narrator: Narrator) -> Iterator[Option]:
        def act(state: State, table: Table, what: str, to: int) -> None:
            number = next(number for number in editable_numbers(state) if number.key == what)
            number.set(replace(number.blank, label=number.label(narrator)).read(to))
            table.tell("number-set", field=number.field, to=to, **number.facts)
            self.settle(state, table)

        if numbers := {number.label(narrator): number for number in editable_numbers(state)}:
            then = {label: number.blank for label, number in numbers.items()}
            keys = [number.key for number in numbers.values()]
            which = One("what", "Which number", list(numbers), then=then, keys=keys)
            fields = (which, Number("to", "New value", -100_000, 100_000))
            yield Option("set", "Change a number", fields=fields, act=act)

    def _adding(self, state: State, scenario: type[Scenario]) -> Option:
        def act(
            state: AnyState, table: Table, name: str, hero: str, temperament: str, **blanks: object
        ) -> None:
            people = [one for one in state.runners if not one.riders()]
            if name.casefold() in [one.name.casefold() for one in state.runners]:
                raise IllegalAnswer(f"The name {name!r} is taken.")
            if len(people) >= MAX_CHARACTERS:
                raise IllegalAnswer(f"A chase holds at most {MAX_CHARACTERS} characters.")
            try:
                among, keys = self.listing(state, name=name, hero=hero == "yes", **blanks)
                given = {} if temperament == _USUAL else {"temperament": temperament}
                self.add(state, scenario, (among, {**keys, **given}))
            except BadInput as error:
                raise IllegalAnswer(str(error)) from None
            table.tell("added", who=state.runners[-1])

        fields = [Text("name", "Name"), *self.blanks(state), _HERO, _TEMPERAMENT]
        return Option("add", "Add a character", fields=fields, act=act)

    def _remove(self, state: State, table: Table, actor: Actor) -> None:
        assert self.remove
        table.tell("removed", who=actor)
        self.remove(state, table, actor)
        self.settle(state, table)


def end_chase(outcomes: Sequence[str]) -> Option:
    def act(state: State, table: Table, outcome: str) -> None:
        state.end(outcome, BY_THE_MASTER)

    return Option("end", "End the chase", fields=[One("outcome", "Outcome", outcomes)], act=act)


def by_one_of(
    actors: Sequence[Actor], key: str, label: str, rule: ActorRule, blank: str = "runner"
) -> Iterator[Option]:
    """The aside by which any of these characters does something, if there are any."""

    def act(state: AnyState, table: Table, **chosen: int) -> None:
        rule(state, table, state.runners[chosen[blank]])

    if actors:
        who = One.among(blank, "Who", actors, actor=True)
        yield Option(key, label, fields=[who], act=act, who=who.choices)


def done_to(
    actors: Sequence[Actor], key: str, label: str, rule: Callable[..., None], *blanks: Field
) -> Iterator[Option]:
    """The aside by which the Master enters what the table resolved against one of these.

    It calls `rule(state, table, actor, **blanks)`.
    """

    def act(state: AnyState, table: Table, runner: int, **filled: object) -> None:
        rule(state, table, state.runners[runner], **filled)

    if actors:
        yield Option(key, label, fields=[One.among("runner", "Who", actors), *blanks], act=act)


def blanks_for(model: type[Character], *keys: str) -> list[Field]:
    """A blank for each of a character's keys, with the label, limits and default that it has."""
    return [_blank(key, _schemas(model)[key]) for key in keys]


@cache
def _schemas(model: type[Character]) -> Any:  # noqa: ANN401 - JSON
    return model.model_json_schema()["properties"]


def _blank(key: str, schema: dict[str, Any]) -> Field:
    if schema["type"] != "integer":
        return Text(key, schema["title"], schema["default"])
    limits: dict[str, Any] = {"minimum": schema.get("ge"), "maximum": schema.get("le")} | schema
    return Number(key, schema["title"], limits["minimum"], limits["maximum"], schema["default"])
