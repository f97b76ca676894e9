"""Ready opposition, scaled to the party that it meets."""

import tomllib
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import Final

from hotfoot.characters.profile import Profile, Talent, likely, profile_of
from hotfoot.characters.sheet import Sheet
from hotfoot.engine.looks import Emblem
from hotfoot.engine.schema import Line, Name, Section, validate
from hotfoot.engine.temperaments import Temperament
from hotfoot.errors import BadInput, quoted, suggestion

_IN_A_CHASE: Final[tuple[Talent, ...]] = ("climb", "balance", "dodge", "endure", "notice")


class Foe(Section):
    name: Name
    plural: Name
    pitch: Line
    emblem: Emblem
    temperament: Temperament = "bold"
    count: int = 1
    """How many usually come."""
    flees: bool = False
    """It is more often the quarry than the pursuer."""
    armed: bool = True
    large: bool = False
    grades: dict[str, str]

    def facing(self, party: Sequence[Profile]) -> Profile:
        """What it is fair at, it does as well as the party's average."""
        own = profile_of(Sheet.model_validate({"name": self.name, "abilities": self.grades}))
        party = party or [profile_of(Sheet.model_validate({"name": "Anyone"}))]
        usual = fmean(one.chances[talent] for one in party for talent in _IN_A_CHASE)
        shift = usual - 0.5
        return replace(
            own,
            chances={talent: likely(chance + shift) for talent, chance in own.chances.items()},
            pace=fmean(one.pace for one in party) * own.pace,
            toughness=own.toughness * fmean(one.toughness for one in party),
            large=self.large,
            armed=self.armed,
            sheet=None,
        )


@cache
def foes() -> dict[str, Foe]:
    written = tomllib.loads((Path(__file__).parent / "foes.toml").read_text("utf-8"))
    return {key: validate(Foe, keys, key) for key, keys in written.items()}


def foe(key: str) -> Foe:
    if key not in foes():
        raise BadInput(f"there is no foe {quoted(key)}; {suggestion(key, foes())}")
    return foes()[key]
