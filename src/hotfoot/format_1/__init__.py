"""Opening a chase that was saved in format 1.

That format held names and some English. This package knows that English as it was, so none of its
strings may be reworded. Snapshots are left to each rulebook's own `upgrade`.
"""

from typing import Annotated, Any, Literal

from pydantic import Field

from hotfoot.engine import record
from hotfoot.engine.chase import Chase
from hotfoot.engine.controls import Control, Whom
from hotfoot.engine.prompts import MASTER
from hotfoot.engine.record import Redo, Step, Undo
from hotfoot.engine.rulebook import AnyRulebook
from hotfoot.engine.scenario import Scenario
from hotfoot.engine.schema import Stored
from hotfoot.format_1.hazards import Hazards
from hotfoot.format_1.steps import Converter, converted
from hotfoot.format_1.stunts import Stunts
from hotfoot.format_1.trumps import Trumps

_CONVERTERS: dict[str, type[Converter]] = {"hazards": Hazards, "stunts": Stunts, "trumps": Trumps}
"""The steps of any other rulebook stay as they are."""
_CONTROLS: tuple[Control, ...] = ("automatic", "typed", "paused")


class Controls(Stored):
    """Each list holds the names of sides and characters, or "*" for everyone."""

    type: Literal["controls"]
    automatic: tuple[str, ...] = ()
    typed: tuple[str, ...] = ()
    paused: tuple[str, ...] = ()
    tactics: str = "smart"


class Record(Stored):
    hotfoot: int
    seed: int
    scenario: dict[str, Any]
    log: list[Annotated[Step | Undo | Redo | Controls, Field(discriminator="type")]] = Field(
        fail_fast=True
    )


def upgrade(old: Record, rulebook: AnyRulebook, scenario: Scenario) -> record.Record:
    log = [entry for entry in old.log if not isinstance(entry, Controls)]
    if converter := _CONVERTERS.get(rulebook.name):
        log = converted(log, converter, scenario)
    new = record.Record(hotfoot=record.FORMAT, seed=old.seed, scenario=old.scenario, log=[*log])
    chase = Chase(rulebook, scenario, new)
    known = {"*", MASTER, *(name for role in chase.cast for name in (role.name, role.side))}
    for last in [entry for entry in old.log if isinstance(entry, Controls)][-1:]:
        whom = {
            control: Whom.named(known.intersection(getattr(last, control)), chase.cast, control)
            for control in _CONTROLS
        }
        rulebook.tactics_named(last.tactics)
        chase.set_controls(tactics=last.tactics, **whom)
    return new
