"""A check as people see it: its arithmetic, its chance, and how real dice are typed in for it."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Final, Literal, get_args

from hotfoot.engine.chance import Dice
from hotfoot.engine.fields import Number
from hotfoot.engine.notation import read_roll
from hotfoot.engine.prompts import Entry, Option, Prompt, Reply, Result
from hotfoot.engine.story import percent
from hotfoot.errors import IllegalAnswer, UnreadableAnswer, quoted

Difficulty = Literal["easy", "fair", "hard", "severe"]
"""In no game's terms. Each rulebook has its own figure for each."""
DIFFICULTIES: Final[Sequence[Difficulty]] = get_args(Difficulty)

Term = tuple[str, int]
"""A reason for a number, and how much it adds."""

_OTHER_WORDS: Final = {
    **dict.fromkeys(["failed", "failure"], "fail"),
    **dict.fromkeys(["passed", "success"], "pass"),
    "crit": "critical",
}
_ANY_TOTAL: Final = Number("total", "A total", -999, 999)


def added_to(start: str, terms: Sequence[Term]) -> str:
    """As in "Fence 4 + speed 3". A term of 0 is left out."""
    parts = [f" {'+' if n > 0 else '−'} {reason} {abs(n)}" for reason, n in terms if n]
    return start + "".join(parts)


def roll_entry(dice: Dice) -> Entry:
    """For a roll that has nothing to pass."""
    typing = "each die, or the total" if len(dice.sides) > 1 or dice.bonus else "what it shows"
    return Entry(f"Roll {dice}. Type {typing}.", lambda typed: read_roll(typed, dice))


@dataclass(frozen=True)
class Check:
    """The rule gets what the dice show, adds the modifiers itself, and judges the total."""

    dice: Dice
    target: int | None
    """None if the roll is opposed by one that is still to come."""
    modifiers: Sequence[Term] = ()
    reason: str = ""
    """For the target, as in "Professional"."""
    under: bool = False
    """It passes at or under the target, and not at or above it."""
    grades: Sequence[str] = ("fail", "pass")
    """Keys, from the worst up. Players who roll for themselves may give just one of these."""
    grade_of: Callable[[int], str] | None = None
    """The rule's own grading of what the dice show, if it has more grades than two."""
    other_words: Mapping[str, str] = field(default_factory=dict)
    """What else players may call a grade."""
    failing: int = 1
    """How many of the grades fail."""
    needs_total: bool = False
    """The rule uses the total itself, so a grade is not enough."""
    any_total: bool = False
    """A table may roll its own way, so even a total that these dice cannot give is taken."""
    boost: int = 0
    """Spells and the like may take a typed total this far above what the dice can give."""

    @property
    def modifier(self) -> int:
        return sum(amount for _, amount in self.modifiers)

    @cached_property
    def chances(self) -> dict[str, float]:
        ways = _ways(self.dice)
        return {
            grade: sum(ways[roll] for roll in rolls) / sum(ways.values())
            for grade, rolls in self._rolls.items()
        }

    @property
    def chance(self) -> float | None:
        failing = sum(self.chances[grade] for grade in self.grades[: self.failing])
        return None if self.target is None else max(0.0, round(1 - failing, 12))

    @property
    def why(self) -> str:
        """As in "Needs 15 or more (Professional) on d20 + Constitution 3: 45%"."""
        rolled = added_to(str(self.dice), self.modifiers)
        if self.chance is None:
            return f"{rolled} against {self.reason}"
        shares = [f"{_words(grade)} {percent(p)}" for grade, p in self.chances.items() if p]
        odds = ", ".join(shares) if len(self.grades) > 2 else percent(self.chance)
        reason = f" ({self.reason})" if self.reason else ""
        return f"Needs {self.needs}{reason} on {rolled}: {odds}"

    @property
    def needs(self) -> str:
        """As in "15 or more"."""
        return "" if self.target is None else f"{self.target} or {'less' if self.under else 'more'}"

    def passes(self, roll: int) -> bool:
        return self._grade(roll) not in self.grades[: self.failing]

    @property
    def entry(self) -> Entry:
        # A grade that is only stated counts as the roll that only just has it.
        stated = [
            Option(grade, _words(grade), self._nearest(grade, rolls))
            for grade, rolls in self._rolls.items()
            if rolls and self.target is not None and not self.needs_total
        ]
        grades = [one.label for one in stated]
        hint = self._hint(stated)
        return Entry(hint, self._read, grades, stated, is_check=True, shown=self._result)

    def _result(self, roll: int) -> Result:
        sign, total = "−" if self.modifier < 0 else "+", roll + self.modifier
        sum_ = f"{sign} {abs(self.modifier)} = {total}" if self.modifier else ""
        return Result(str(roll), str(self.dice), sum=sum_, needs=self.needs)

    def prompt(self, text: str, stakes: str = "", rule: str = "") -> Prompt:
        return Prompt(
            text, entry=self.entry, why=self.why, chance=self.chance, stakes=stakes, rule=rule
        )

    @cached_property
    def _rolls(self) -> dict[str, list[int]]:
        rolls: dict[str, list[int]] = {grade: [] for grade in self.grades}
        for roll in _ways(self.dice):
            rolls[self._grade(roll)].append(roll)
        return rolls

    def _grade(self, roll: int) -> str:
        if self.grade_of:
            return self.grade_of(roll)
        margin = roll + self.modifier - (self.target or 0)
        return self.grades[margin <= 0 if self.under else margin >= 0]

    def _nearest(self, grade: str, rolls: Sequence[int]) -> int:
        fails = grade in self.grades[: self.failing]
        return max(rolls) if fails != self.under else min(rolls)

    def _hint(self, stated: Sequence[Option]) -> str:
        grades = ", ".join(option.label for option in stated)
        if self.modifiers:
            ways = ["the total", "the die alone as in “die 14”"]
        elif self.dice.percentile:
            faces = " ".join(["40", "70", "00"][: len(self.dice.sides)])
            ways = ["the result", f"the dice as in “{faces} 7”"]
        else:
            ways = ["each die", "the total"] if len(self.dice.sides) > 1 else ["the roll"]
        *first, last = [*ways, *[f"how it went ({grades})"] * bool(stated)]
        typing = f"{', '.join(first)}, or {last}" if first else last
        return f"Roll {self.dice}. Type {typing}."

    def _read(self, typed: str) -> int | Reply:
        said = " ".join(typed.casefold().split())
        if not re.search(r"\d", said):
            return self._stated(said, typed)
        if faces := re.fullmatch(r"(?:die|dice)\s*(.+)", said):
            return read_roll(faces[1], self.dice)
        if not self.modifiers or re.search(r"\d[\s,]+\d", said):
            return read_roll(said, self.dice)
        low, high = self.dice.lowest + self.modifier, self.dice.highest + self.modifier
        total = (
            _ANY_TOTAL if self.any_total else Number("total", "The total", low, high + self.boost)
        )
        return total.read(said) - self.modifier

    def _stated(self, said: str, typed: str) -> Reply:
        entry, short = self.entry, said.removesuffix(" success")
        spellings = [said, short, *(_OTHER_WORDS.get(one) for one in (said, short))]
        spellings += [self.other_words.get(one or "") for one in spellings]
        grade = next((key for one in spellings for key in self.grades if _words(key) == one), None)
        if grade is None or not entry.instead:
            raise UnreadableAnswer(f"{quoted(typed)} is not a result. {entry.hint}")
        if not self._rolls[grade]:
            # The target may be a rival's hidden figure.
            raise IllegalAnswer(f"This roll of {self.dice} cannot give {said!r}.")
        return Reply(grade, {})


def _words(grade: str) -> str:
    return grade.replace("-", " ")


def _ways(dice: Dice) -> dict[int, int]:
    return _counted(tuple(dice.sides), dice.bonus, dice.keep, dice.explode, dice.percentile)


@lru_cache(maxsize=64)
def _counted(
    sides: tuple[int, ...], bonus: int, keep: int, explode: bool, percentile: bool
) -> dict[int, int]:
    dice = Dice(list(sides), bonus, keep, explode, percentile)
    return {roll: ways for roll, ways in enumerate(dice.ways(), dice.lowest) if ways}
