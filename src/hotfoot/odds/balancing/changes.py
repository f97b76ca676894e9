"""Changes to a scenario, in the words of the set-up form."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import get_args

from pydantic import BaseModel

from hotfoot.engine.knobs import Knob, Settings
from hotfoot.engine.scenario import Scenario
from hotfoot.engine.skills import skill_title
from hotfoot.engine.story import count, listed

_MOST_NAMED = 4


@dataclass(frozen=True)
class _Change:
    owner: str
    """A character or an obstacle, if the setting is theirs."""
    label: str
    table: str
    """The label of the table that it is in, as a skill is in Skills."""
    was: object
    now: object

    @property
    def in_full(self) -> str:
        if isinstance(self.now, bool):
            return "switched on" if self.now else "switched off"
        return f"set to {self.now}" if self.was is None else f"from {self.was} to {self.now}"

    @property
    def in_brief(self) -> str:
        if not (isinstance(self.was, int) and isinstance(self.now, int)):
            return self.in_full
        return f"{'up' if self.now > self.was else 'down'} by {abs(self.now - self.was)}"


def changes(scenario: Scenario, knob: Knob, settings: Settings) -> Iterator[str]:
    """Such as "Range from 5 to 7", or "Speed up by 5 for Grey wolf and Lean wolf"."""
    made = [_change(scenario, key, knob.now.get(key), value) for key, value in settings.items()]
    are_alike = len({one.in_full for one in made}) == 1
    grouped: dict[str, list[_Change]] = {}
    for one in made:
        grouped.setdefault(one.in_full if are_alike else one.in_brief, []).append(one)
    for move, group in grouped.items():
        labels = list(dict.fromkeys(one.label for one in group))
        what = group[0].table if len(labels) > 1 and group[0].table else listed(labels)
        owners = list(dict.fromkeys(one.owner for one in group if one.owner))
        if len(owners) > _MOST_NAMED:
            owners = [*owners[:2], count(len(owners) - 2, "other")]
        yield f"{what} {move}" + (f" for {listed(owners)}" if owners else "")


def _change(scenario: Scenario, setting: str, was: object, now: object) -> _Change:
    labels = _labels(type(scenario))
    owner, _, key = setting.rpartition(".")
    outer, _, table = owner.rpartition(".")
    if owner in type(scenario).model_fields:
        owner = ""
    if outer and table in labels:
        return _Change(outer, labels.get(key) or skill_title(key), labels[table], was, now)
    return _Change(owner, labels.get(key, key), "", was, now)


@cache
def _labels(model: type[BaseModel]) -> Mapping[str, str]:
    """Of its keys and, after them, those of all that it holds."""
    labels: dict[str, str] = {}
    for field in model.model_fields.values():
        for inner in get_args(field.annotation):
            if isinstance(inner, type) and issubclass(inner, BaseModel):
                labels |= _labels(inner)
    fields = model.model_fields.items()
    return labels | {key: one.title or key.replace("_", " ").capitalize() for key, one in fields}
