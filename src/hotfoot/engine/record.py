"""A saved chase: a log that only grows, from which the past is read and never recomputed."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any, Final, Literal

from pydantic import Field

from hotfoot.engine.controls import Controls
from hotfoot.engine.events import Event
from hotfoot.engine.prompts import SavedArguments
from hotfoot.engine.saving import Snapshot
from hotfoot.engine.schema import Line, Stored
from hotfoot.errors import BadInput, quoted
from hotfoot.files.disk import MEGABYTE, within
from hotfoot.files.nested import check_shape

FORMAT: Final = 2
MAX_BYTES: Final = 50 * MEGABYTE
MAX_VALUES: Final = 1_000_000


class Answer(Stored):
    question: str
    key: str = ""
    """The option or aside. A random result has none."""
    arguments: SavedArguments = Field(default={})
    result: int | None = Field(default=None, ge=-(10**9), le=10**9)
    automatic: bool = False
    """Nobody was asked, so undo does not stop here."""


class Checkpoint(Stored):
    """The state as a round opens, or as the chase ends."""

    round: int = Field(ge=1, le=10**9)
    version: int = Field(default=1, ge=1)
    """The rulebook's, as it was then."""
    state: Snapshot
    outcome: Line = ""
    reason: Line = ""


class Step(Stored):
    """One answer and all that followed, up to the next question. The first step has no answer."""

    type: Literal["step"]
    answer: Answer | None = None
    events: list[Event] = Field(default=[], fail_fast=True)
    checkpoint: Checkpoint | None = None


class Undo(Stored):
    type: Literal["undo"]
    steps: int = Field(ge=1)
    final: bool = False
    """The steps no longer replay, so they cannot be redone."""


class Redo(Stored):
    type: Literal["redo"]


LogEntry = Annotated[Step | Undo | Redo | Controls, Field(discriminator="type")]


class Record(Stored):
    hotfoot: int
    """The format version."""
    seed: int
    scenario: dict[str, Any]
    log: list[LogEntry] = Field(fail_fast=True)

    def to_bytes(self) -> bytes:
        return self.model_dump_json(exclude_defaults=True).encode() + b"\n"


def check_size(data: bytes, source: str) -> None:
    """Memory goes by the number of values, and each follows a comma or an opening bracket."""
    within(MAX_BYTES, data, source)
    if sum(map(data.count, (b",", b"[", b"{"))) > MAX_VALUES:
        raise BadInput(f"{source}: longer than the limit of {MAX_VALUES:,} values")


def read_save(text: str, source: str) -> dict[str, Any]:
    """As JSON data, in this format or an earlier one."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{source}: not a saved chase, or a damaged one: {error}") from None
    check_shape(data, source)
    version = data.get("hotfoot") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise BadInput(f"{source}: not a saved chase: its 'hotfoot' format version is missing")
    if version > FORMAT:
        raise BadInput(
            f"{source}: saved by a newer Hotfoot (format {quoted(version)}; this one reads up to"
            f" {FORMAT}). Upgrade Hotfoot to open it."
        )
    return dict(data)


class History:
    """What a log amounts to: the steps that stand, and those that can be redone."""

    def __init__(self, log: Iterable[LogEntry] = ()) -> None:
        self.steps: list[Step] = []
        self.undone: list[list[Step]] = []
        self.controls = Controls(type="controls")
        self.number = 0
        """Rises whenever the open prompt may have changed."""
        self._kinds_told: Counter[str] = Counter()
        self._told_earlier: dict[int, list[int]] = {}
        for entry in log:
            self.add(entry)

    def add(self, entry: LogEntry) -> None:
        if isinstance(entry, Controls):
            self.controls = entry
            return
        self.number += 1
        if isinstance(entry, Step):
            if (entry.answer is None) == bool(self.steps):
                raise ValueError("a step is out of place")
            self._stand(entry)
            self.undone.clear()
        elif isinstance(entry, Undo):
            if entry.steps >= len(self.steps):
                raise ValueError("an undo goes back past the start")
            self.undone.append(self.steps[-entry.steps :])
            del self.steps[-entry.steps :]
            self._kinds_told.subtract(one.kind for step in self.undone[-1] for one in step.events)
            if entry.final:
                self.undone.clear()
        else:
            for step in self.undone.pop():
                self._stand(step)

    def _stand(self, step: Step) -> None:
        self.steps.append(step)
        earlier = self._told_earlier[id(step)] = []
        for event in step.events:
            earlier.append(self._kinds_told[event.kind])
            self._kinds_told[event.kind] += 1

    def told_earlier(self, step: Step) -> list[int]:
        """For each of the step's events, how many of its kind come before it in the story."""
        return self._told_earlier.get(id(step)) or [0] * len(step.events)

    def this_round(self, steps: int | None = None) -> tuple[Checkpoint, list[Step]]:
        """The latest checkpoint and the steps since, now or after so many steps."""
        for index in reversed(range(steps or len(self.steps))):
            if checkpoint := self.steps[index].checkpoint:
                return checkpoint, self.steps[index + 1 : steps]
        raise ValueError("no round has begun")
