"""What balancing may change about a scenario."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Final, Literal, TypeVar, cast

from hotfoot.engine.scenario import Character

Part = Literal["scene", "place", "opposition"]
PARTS: Final[tuple[Part, ...]] = ("scene", "place", "opposition")
"""In the order in which balancing would rather change them."""

Settings = Mapping[str, object]
"""A setting is a scenario key, or one of a section or a character, as in `Guard.position`."""

CharacterT = TypeVar("CharacterT", bound=Character)


@dataclass(frozen=True)
class Knob:
    """One thing that balancing may change: the settings at each notch, nearest first."""

    up: Sequence[Settings]
    down: Sequence[Settings]
    now: Settings = field(default_factory=dict)
    """What the settings are before it is turned. None stands for one that is left out."""
    part: Part = "scene"

    @classmethod
    def of(cls, setting: str, now: int, low: int, high: int, step: int = 1) -> "Knob":
        up, down = range(now + step, high + 1, step), range(now - step, low - 1, -step)
        return cls.through(setting, now, up, down)

    @classmethod
    def around(cls, setting: str, now: int, reach: int, low: int, high: int = 9999) -> "Knob":
        return cls.of(setting, now, max(low, now - reach), min(high, now + reach))

    @classmethod
    def through(
        cls, setting: str, now: object, up: Iterable[object], down: Iterable[object]
    ) -> "Knob":
        return cls([{setting: one} for one in up], [{setting: one} for one in down], {setting: now})

    @classmethod
    def together(
        cls, now: Mapping[str, int], reach: int, low: int, high: int, step: int = 1
    ) -> "Knob":
        """Shifts several settings by the same amount, each as far as its limits let it."""

        def moved(value: int, by: int) -> int:
            return max(min(low, value), min(max(high, value), value + by))

        def notches(sign: int) -> list[Settings]:
            shifted: list[Settings] = [
                {key: moved(value, sign * by) for key, value in now.items()}
                for by in range(0, reach + 1, step)
            ]
            return [notch for notch, _ in groupby(shifted)][1:]

        return cls(notches(1), notches(-1), now)

    @classmethod
    def in_turn(cls, now: Mapping[str, int], reach: int, low: int, high: int) -> "Knob":
        """Shifts several settings by one, a setting to a notch, which makes finer steps."""

        def notches(sign: int) -> list[Settings]:
            found: list[Settings] = [{}]
            for by in range(1, reach + 1):
                for key, value in now.items():
                    if low <= value + sign * by <= high:
                        found.append({**found[-1], key: value + sign * by})
            return found[1:]

        return cls(notches(1), notches(-1), now)

    def written_as(self, values: Sequence[object]) -> "Knob":
        """For a knob whose numbers are places in that list."""

        def written(settings: Settings) -> Settings:
            return {key: values[cast(int, place)] for key, place in settings.items()}

        return Knob([*map(written, self.up)], [*map(written, self.down)], written(self.now))

    @property
    def turns(self) -> range:
        return range(-len(self.down), len(self.up) + 1)

    def at(self, notch: int) -> Settings:
        return self.up[notch - 1] if notch > 0 else self.down[-notch - 1] if notch else {}


def of_the(part: Part, *knobs: Knob) -> list[Knob]:
    """Without any that cannot be turned."""
    return [replace(knob, part=part) for knob in knobs if knob.up or knob.down]


def opposition(*sides: Sequence[CharacterT]) -> Sequence[CharacterT]:
    """The last side that has no hero on it, if there is one."""
    return next((side for side in sides[::-1] if side and not any(one.hero for one in side)), [])


def each(characters: Iterable[Character], key: str) -> dict[str, int]:
    """That setting of each of them, as it is now."""
    return {f"{one.name}.{key}": getattr(one, key) for one in characters}


def captives(quarry: Sequence[Character], foes: Sequence[Character]) -> Knob:
    """For a rulebook in which a pursuer stops after so many, and so may never catch them all."""
    pursuers = [] if foes is quarry else foes
    return Knob.together(each(pursuers, "captives"), len(quarry), 1, len(quarry))
