"""How a rulebook shows its state. Front ends draw these shapes and know no rules."""

from collections.abc import Sequence
from dataclasses import dataclass

from hotfoot.engine.story import count


@dataclass(frozen=True)
class Token:
    name: str
    at: int
    side: str
    note: str = ""
    group: Sequence[str] = ()
    """If it stands for characters who move as one, their names."""

    @property
    def who(self) -> Sequence[str]:
        return self.group or [self.name]


@dataclass(frozen=True)
class Mark:
    """A line across the track. `kind` is "escape", "catch", "finish" or "sight" (lost here)."""

    at: int
    label: str
    kind: str


@dataclass(frozen=True)
class Track:
    """Runners head from `start` toward `end`, which may be the lower number.

    A finish is always the same share of the way along, so that runners are seen to approach it.
    """

    start: int
    end: int
    tokens: Sequence[Token]
    marks: Sequence[Mark] = ()
    scenery: str = ""
    unit: str = ""
    """Of distance, as in "ft"."""


@dataclass(frozen=True)
class Gauge:
    label: str
    value: int
    full: int
    pips: bool = False
    """Few enough to show one by one, as cards in a hand are."""

    @classmethod
    def of(cls, label: str, value: int, full: int) -> "Gauge":
        """The Master may have set it above its full value, and harm may have taken it below 0."""
        return cls(label, max(0, value), max(full, value))


@dataclass(frozen=True)
class Panel:
    """One character."""

    name: str
    side: str
    role: str = ""
    gauges: Sequence[Gauge] = ()
    facts: Sequence[str] = ()
    active: bool = True

    @property
    def summary(self) -> str:
        """Its gauges and facts in one line."""
        gauges = [f"{one.label} {one.value} of {one.full}" for one in self.gauges]
        return " · ".join([*gauges, *self.facts])


@dataclass(frozen=True)
class Face:
    """A card on the table. A playing card has a `suit` (♣ ♠ ♥ ♦) and its rank as `title`."""

    title: str
    detail: str = ""
    suit: str = ""
    tone: str = ""
    """ "good", "bad", "scene", "faint", "idea" (only for describing) or nothing."""
    text: str = ""


@dataclass(frozen=True)
class Row:
    label: str
    faces: Sequence[Face]
    note: str = ""
    against: Sequence[Face | None] = ()
    """The card that each face is paired with, if the row shows a pairing."""
    who: Sequence[str] = ()
    """The characters who hold or face these cards."""


@dataclass(frozen=True)
class Ending:
    """A way the chase can end, and how near it is, from 0 (far) to 1 (reached)."""

    label: str
    outcome: str
    distance: str
    nearness: float

    @classmethod
    def within(
        cls, label: str, outcome: str, left: int, whole: int, unit: str, to: str
    ) -> "Ending":
        """As in "3 units to close"."""
        left = max(0, left)
        return cls(label, outcome, f"{count(left, unit)} {to}".strip(), nearness(left, whole))


@dataclass(frozen=True)
class Stop:
    """A place on a route, or an obstacle on a course."""

    name: str
    kind: str = ""
    """ "clear", "hazard", "barrier", "cleared", "goal", or "unknown" while it lies face down."""
    detail: str = ""
    """What it takes, as in "Athletics 15 or Stealth 13"."""
    text: str = ""
    """To read aloud."""
    gauges: Sequence[Gauge] = ()
    """Such as the points toward clearing it, or a barrier's hit points."""
    tokens: Sequence[Token] = ()
    """Who is here."""
    after: str = ""
    """On a branch, the name of the only stop from which it is reached."""
    secret: bool = False
    """On the Master's board, a stop that the players still see face down."""


@dataclass(frozen=True)
class Stage:
    number: int
    stops: Sequence[Stop]
    """More than one at a fork."""


NO_TRACK = Track(0, 0, ())


@dataclass(frozen=True)
class Board:
    heading: str
    track: Track = NO_TRACK
    panels: Sequence[Panel] = ()
    endings: Sequence[Ending] = ()
    gap: int | None = None
    """The one number that sums the chase up, for charts. None until it is known."""
    gap_label: str = ""
    rows: Sequence[Row] = ()
    route: Sequence[Stage] = ()
    """In place of a track, for a chase that goes from one place to the next."""
    carry_back: Sequence[Panel] = ()
    """Once the chase is over: each character's fate as their `role`, and what they take back."""


def nearness(left: int, whole: int) -> float:
    """How near an ending is when `left` of `whole` remains."""
    return min(1.0, max(0.0, 1 - left / max(1, whole)))
