"""Second thoughts for a cunning character at a live table, by playing the chase out many times.

The work is counted and never timed, so a seed gives the same chase on any machine. The runs have
a generator of their own, and never learn the chase's seed.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from math import sqrt
from typing import Final

from hotfoot.engine.chance import Generator
from hotfoot.engine.controls import Controls
from hotfoot.engine.fields import One
from hotfoot.engine.metering import Metered, OutOfChoices
from hotfoot.engine.prompts import Option, Prompt
from hotfoot.engine.record import Answer, Checkpoint
from hotfoot.engine.rulebook import BY_TEMPERAMENT, SMART, AnyRulebook, Role
from hotfoot.engine.simulating import Aside, SimulatingTable, Tape, play_out
from hotfoot.engine.table import State
from hotfoot.errors import IllegalAnswer

MOST_CHARACTERS: Final = 20
_USUAL_CAST: Final = 6
"""In a larger chase each choice takes longer, so fewer are played."""
_DECISIONS_AN_ANSWER: Final = 2.5
"""How many decisions' work may be done before the table next waits for a person."""
_UNATTENDED_ROUNDS: Final = 4
"""Rounds that wait for nobody each get as much work as an answer, up to this many."""
_MOST_OPTIONS: Final = 12
_FIRST_RUNS: Final = 16
_SETTING_UP: Final = 4
"""What it costs to begin a run, in choices."""
_AN_ASIDE: Final = 50
"""And to repeat each of the round's edits, rulings and other asides by people."""
_WORTH_HAVING: Final = 0.03
"""An option is given up once it seems unable to add this much to the chance of winning."""
_CLEAR: Final = 2
"""By how many standard errors an option must beat the tactics' choice."""


@dataclass
class _Trial:
    """An answer, and what it has won in each run so far."""

    answer: Answer
    table: SimulatingTable
    wins: list[float] = field(default_factory=list)

    def gain_over(self, usual: "_Trial") -> tuple[float, float]:
        """With its standard error, widened so that a handful of runs never looks certain."""
        gains = [ours - theirs for ours, theirs in zip(self.wins, usual.wins, strict=False)]
        mean = sum(gains) / len(gains)
        return mean, sqrt(1 + sum([(gain - mean) ** 2 for gain in gains])) / len(gains)


class Rollouts:
    """Serves one live table, from a person's answer until it next waits."""

    def __init__(
        self,
        rulebook: AnyRulebook,
        controls: Controls,
        checkpoint: Checkpoint,
        state_at: Callable[[Checkpoint], State],
    ) -> None:
        self._rulebook = rulebook
        self._controls = controls
        self._checkpoint = checkpoint
        self._state_at = state_at
        self._opening: State | None = None
        self._tactics = Metered(rulebook.tactics_named(controls.tactics))
        self._rounds_opened = 0
        self._setting_up = _SETTING_UP
        self._decisions_left = _DECISIONS_AN_ANSWER

    def open_round(self, checkpoint: Checkpoint) -> None:
        if 0 < self._rounds_opened <= _UNATTENDED_ROUNDS:
            self._decisions_left = _DECISIONS_AN_ANSWER
        self._rounds_opened += 1
        self._checkpoint, self._opening = checkpoint, None
        self._setting_up = _SETTING_UP

    def note_aside(self) -> None:
        self._setting_up += _AN_ASIDE

    def reconsider(
        self,
        usual: Answer,
        prompt: Prompt,
        asides: Callable[[], Iterable[Option]],
        state: State,
        tape: Tape,
    ) -> Answer:
        """The tactics' answer for an automatic character, or one that clearly wins more often."""
        cast = self._rulebook.cast(state)
        if state.over or self._decisions_left <= 0 or len(cast) > MOST_CHARACTERS:
            return usual
        cunning = self._cunning(prompt.side, cast)
        if not cunning:
            return usual
        answers = [usual]
        if not prompt.routine and (not prompt.subjects or prompt.subjects[0] in cunning):
            answers += _other_options(prompt, usual, self._rulebook.improvised_options)
        own = self._rulebook.automatic_asides
        offered = [one for one in asides() if one.key in own] if own else []
        answers += _asides_open_to(cunning, offered, prompt)
        if len(answers) == 1:
            return usual
        trials = [
            _Trial(one, self._table([*tape, *_as_tape(one, prompt, offered)]))
            for one in answers[:_MOST_OPTIONS]
        ]
        a_decision = self._rulebook.rollout_choices(state) * min(1, _USUAL_CAST / len(cast))
        self._tactics.left = allowed = int(a_decision * min(1, self._decisions_left))
        wins = cache(partial(self._rulebook.wins, state, prompt.side))
        best = self._best(trials[0], trials[1:], wins, self._setting_up + len(tape))
        self._decisions_left -= max(1, allowed - int(self._tactics.left)) / a_decision
        return best.answer

    def _cunning(self, side: str, cast: Sequence[Role]) -> list[str]:
        """Those of the side whom the program plays as well as it can."""
        tactics = self._controls.tactics_of(side, cast)
        return [
            role.name
            for id, role in enumerate(cast)
            if role.side == side and self._controls.automatic.has(id, cast)
            if tactics == SMART or (tactics == BY_TEMPERAMENT and role.temperament == "cunning")
        ]

    def _table(self, tape: Tape) -> SimulatingTable:
        self._opening = self._opening or self._state_at(self._checkpoint)
        generator = Generator(f"rollouts {self._checkpoint.round}")
        return SimulatingTable(self._opening, tape, self._tactics, generator)

    def _best(
        self, usual: _Trial, rivals: list[_Trial], wins: Callable[[str], float], setting_up: int
    ) -> _Trial:
        """Doubles the runs and halves the rivals, until none is left or the work runs out."""
        runs = _FIRST_RUNS
        while rivals and self._play([*rivals, usual], runs, wins, setting_up):
            gains = [(one, *one.gain_over(usual)) for one in rivals]
            gains.sort(key=lambda each: -each[1])
            better_half = gains[: (len(gains) + 1) // 2]
            rivals = [one for one, gain, error in better_half if gain + error >= _WORTH_HAVING]
            runs *= 2
        if not rivals or len(usual.wins) < _FIRST_RUNS:
            return usual
        best = max(rivals, key=lambda one: one.gain_over(usual)[0])
        gain, error = best.gain_over(usual)
        return best if gain > _CLEAR * error else usual

    def _play(
        self, trials: list[_Trial], runs: int, wins: Callable[[str], float], setting_up: int
    ) -> bool:
        """Brings each up to that many runs, with the same luck. Was there the work to finish?"""
        tactics, play_round = self._tactics, self._rulebook.play_round
        # An option's own action may refuse, and that must not pass for a person's mistake.
        with suppress(OutOfChoices, IllegalAnswer):
            for run in range(len(trials[0].wins), runs):
                tactics.left -= setting_up * len(trials)
                for trial in trials:
                    trial.wins.append(wins(play_out(trial.table, play_round, run).outcome))
                if tactics.left <= 0:
                    return False
            return True
        return False


def _other_options(prompt: Prompt, usual: Answer, left_out: Collection[str]) -> Iterator[Answer]:
    for option in prompt.options:
        if option.is_ready and not option.unlisted and option.key not in left_out:
            answer = Answer(
                question=prompt.question, key=option.saved_key, arguments=option.to_saved({})
            )
            if answer != usual:
                yield answer


def _asides_open_to(names: list[str], asides: list[Option], prompt: Prompt) -> Iterator[Answer]:
    """Each aside as each of these characters could take it, with any other blank as it stands."""
    for aside in asides:
        blanks = [one.name for one in aside.fields if isinstance(one, One) and one.actor]
        for name in (one for one in aside.who if one in names):
            arguments = aside.to_saved(dict.fromkeys(blanks, name))
            yield Answer(question=prompt.question, key=aside.saved_key, arguments=arguments)


def _as_tape(answer: Answer, prompt: Prompt, asides: list[Option]) -> Tape:
    """After an aside the question is still open, and the tactics answer it."""
    option = next(one for one in [*prompt.options, *asides] if one.saved_key == answer.key)
    tape: Tape = [Aside(partial(option.act, **answer.arguments))] if option.act else []
    return tape if option in asides else [*tape, option.value_of(answer.arguments)]
