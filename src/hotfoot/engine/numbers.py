"""The numbers of a state that the Master may set, found from its declarations."""

from collections.abc import Iterator
from dataclasses import dataclass

from hotfoot.engine.declarations import classes_of, kept_fields, parts_of
from hotfoot.engine.events import facts_of
from hotfoot.engine.fields import Number
from hotfoot.engine.parts import Actor, AnyState, Editable, Limit, Part, Subject
from hotfoot.engine.story import Narrator
from hotfoot.engine.table import State

_MOST_LABELS = 20_000
_LABELS: dict[tuple[Editable, str], str] = {}


def labels_of(state: type) -> dict[str, str]:
    """Of every number that the Master may set, by field."""
    fields = [field for part in classes_of(state) for field in kept_fields(part)]
    return {one.name: one.editable.label for one in fields if one.editable}


@dataclass(frozen=True)
class EditableNumber:
    state: State
    holder: Part
    field: str
    editable: Editable
    owner: Part
    """The holder, or the character to whom an item of the holder's list belongs."""

    @property
    def key(self) -> str:
        owner = self.owner
        return f"{self.field}:{owner.key(self.state)}" if isinstance(owner, Subject) else self.field

    @property
    def facts(self) -> dict[str, object]:
        facts: dict[str, object] = dict(
            self.editable.facts(self.state) if self.editable.facts else {}
        )
        if isinstance(self.owner, Subject):
            facts |= {"who": self.owner, "side": self.owner.side.name}
        return facts

    def label(self, narrator: Narrator) -> str:
        """Every prompt offers every number, so each label is worded once and kept."""
        facts = narrator.named(facts_of(self.state, self.facts))
        key = self.editable, repr(facts)
        if (label := _LABELS.get(key)) is None:
            if len(_LABELS) >= _MOST_LABELS:
                _LABELS.clear()
            label = _LABELS[key] = narrator.fill(self.editable.label, facts)
        return label

    @property
    def blank(self) -> Number:
        def limit(one: Limit) -> int:
            return one if isinstance(one, int) else one(self.state, self.owner)

        held = getattr(self.holder, self.field)
        now = (
            held[self.owner.id]
            if isinstance(self.owner, Actor) and isinstance(held, list)
            else held
        )
        return Number("to", "New value", limit(self.editable.low), limit(self.editable.high), now)

    def set(self, to: int) -> None:
        held = getattr(self.holder, self.field)
        if isinstance(self.owner, Actor) and isinstance(held, list):
            held[self.owner.id] = to
        else:
            setattr(self.holder, self.field, to)


def editable_numbers(state: AnyState) -> Iterator[EditableNumber]:
    for part in parts_of(state):
        for field in kept_fields(type(part)):
            if editable := field.editable:
                for owner in (
                    state.runners if isinstance(getattr(part, field.name), list) else [part]
                ):
                    present = not isinstance(owner, Subject) or owner.is_present(state)
                    if present and (editable.when is None or editable.when(state, owner)):
                        yield EditableNumber(state, part, field.name, editable, owner)
