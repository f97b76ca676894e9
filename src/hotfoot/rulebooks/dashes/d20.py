"""A d20 roll as people see it, in the words of their own sheet."""

from dataclasses import replace
from typing import Final

from hotfoot.engine.chance import HIGHEST, LOWEST
from hotfoot.engine.checks import Check, added_to
from hotfoot.engine.prompts import Entry, Result
from hotfoot.engine.story import percent

_LEANS: Final = {HIGHEST: " with advantage", LOWEST: " with disadvantage"}


class D20Check(Check):
    """It says "d20 with advantage" for 2d20kh. With no target, `reason` says what it is for."""

    @property
    def why(self) -> str:
        rolled = added_to("d20", self.modifiers) + self._lean
        if self.chance is None:
            return f"{rolled}. {self.reason}"
        reason = f" ({self.reason})" if self.reason else ""
        return f"Needs {self.needs}{reason} on {rolled}: {percent(self.chance)}"

    @property
    def prospect(self) -> str:
        """For a button, as in "d20 + 5 needs 12 or more · 70%"."""
        bonus = f" {'+' if self.modifier > 0 else '−'} {abs(self.modifier)}" * bool(self.modifier)
        return f"d20{bonus}{self._lean} needs {self.needs} · {percent(self.chance or 0)}"

    @property
    def entry(self) -> Entry:
        entry = super().entry
        return replace(entry, hint=entry.hint.replace(str(self.dice), f"d20{self._lean}"))

    def _result(self, roll: int) -> Result:
        return replace(super()._result(roll), dice=f"d20{self._lean}")

    @property
    def _lean(self) -> str:
        return _LEANS.get(self.dice.keep, "")
