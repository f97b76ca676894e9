"""What balancing found, as data and in sentences."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass

from hotfoot.engine.story import count, percent
from hotfoot.odds.report import Chance


@dataclass(frozen=True)
class Way:
    found: bool
    """False if it is only the nearest."""
    settings: Mapping[str, object]
    changes: Sequence[str]
    """The same, in the words of the set-up form."""
    caught: Chance
    mean_rounds: float
    minutes: int
    """Roughly, at the table."""
    summary: str


@dataclass(frozen=True)
class Balance(Way):
    """It has the figures of the best of its ways."""

    target: float
    rounds: float | None
    """The length that was asked for."""
    ways: Sequence[Way]
    complete: bool
    """False if time ran out with settings still to try."""
    round_name: str

    @property
    def heading(self) -> str:
        wanted = percent(self.target)
        if self.rounds is not None:
            wanted += f" in {self.rounds:g} {self.round_name}{'s' * (self.rounds != 1)}"
        if not self.found:
            searched = "" if self.complete else " that there was time to try"
            return f"No change{searched} gives {wanted}. This is the nearest."
        if not self.settings:
            return f"The chance is already about {wanted}."
        return f"{count(len(self.ways), 'way')} to make it {wanted}."

    @property
    def message(self) -> str:
        return f"{self.heading} {'; '.join(self.changes) or 'As it stands'}. {self.summary}"

    def to_json(self) -> dict[str, object]:
        return asdict(self) | {"message": self.message}
