"""“I try something…”: a player's idea, and the Master's ruling on it.

An idea only goes into the story, so play never waits for it. The ruling is one of the Master's
edits, which may come at any time, or for an idea that was only said aloud.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Final

from hotfoot.engine.checks import DIFFICULTIES, Check, Difficulty
from hotfoot.engine.edits import ActorRule, Edits
from hotfoot.engine.fields import Field, One, Text
from hotfoot.engine.parts import Actor, AnyState
from hotfoot.engine.prompts import Option, Prompt
from hotfoot.engine.table import AnyQuestion, Question, Table

PROPOSE: Final = "idea"
RULE: Final = "ruling"
NO_CHECK: Final = "none"
REFUSED: Final = "refused"
_WITHOUT_A_ROLL: Final = {NO_CHECK: "No roll: it works", REFUSED: "No roll: it cannot work"}
_LONGEST: Final = 200


@dataclass(frozen=True)
class Effect:
    key: str
    """It goes into saves. No gain has the key of a cost."""
    label: str
    """It must read rightly whoever has the idea, as in "They gain 10 ft"."""
    act: ActorRule
    """Given whoever had the idea. It tells what it does, asks nothing and refuses nothing."""


NOTHING: Final = Effect("nothing", "Only the story changes", lambda state, table, actor: None)


@dataclass(frozen=True)
class _Attempt:
    actor: Actor
    skill: str
    check: Check
    gain: Effect
    cost: Effect


@dataclass(frozen=True, kw_only=True)
class Ideas:
    """The terms in which a rulebook's Master rules. With none, only the story changes."""

    skills: Callable[[AnyState], Mapping[str, str]] = lambda state: {}
    """What anyone might roll: a label for each key."""
    check: Callable[[AnyState, Any, str, Difficulty], Check] | None = None
    """For a character and a skill's key."""
    gains: Callable[[AnyState], Sequence[Effect]] = lambda state: ()
    """What success may bring. The first is the usual one."""
    costs: Callable[[AnyState], Sequence[Effect]] = lambda state: ()
    """What failure may bring."""

    def ruling(self, state: AnyState, question: AnyQuestion, edits: Edits) -> Iterator[Option]:
        if not (who := _able(state)) or not edits.allowed(state, question):
            return
        skills = _WITHOUT_A_ROLL | dict(self.skills(state))
        fields: list[Field] = [
            One.among("runner", "Who", who),
            One("check", "Check", [*skills.values()], skills[NO_CHECK], keys=[*skills]),
            One("difficulty", "Difficulty", DIFFICULTIES, "fair"),
            _one_of("gain", "If it works", [*self.gains(state), NOTHING]),
            _one_of("cost", "If it fails", [NOTHING, *self.costs(state)]),
            Text("idea", "The idea, if it was only said aloud", "", _LONGEST),
        ]
        yield Option(RULE, "Rule on an idea", fields=fields, act=partial(self._rule, edits))

    def effects(self, state: AnyState) -> list[Effect]:
        return [*self.gains(state), *self.costs(state)]

    def chances(self, state: AnyState, runner: int) -> dict[str, dict[str, float]]:
        """Of passing, by the skill's label and the difficulty."""
        actor = state.runners[runner]
        return {
            label: {one: self.check(state, actor, key, one).chance or 0.0 for one in DIFFICULTIES}
            for key, label in self.skills(state).items()
            if self.check
        }

    def apply(self, edits: Edits, runner: int, effect: str, state: AnyState, table: Table) -> None:
        _with_key(effect, self.effects(state)).act(state, table, state.runners[runner])
        edits.settle(state, table)

    def _rule(
        self,
        edits: Edits,
        state: AnyState,
        table: Table,
        runner: int,
        idea: str,
        check: str,
        difficulty: Difficulty,
        gain: str,
        cost: str,
    ) -> None:
        actor = state.runners[runner]
        if idea:
            table.tell("idea", who=actor, idea=idea)
        if check == REFUSED:
            table.tell("idea-refused", who=actor)
            return
        works = True
        if check == NO_CHECK:
            table.tell("idea-worked", who=actor)
        else:
            assert self.check
            stakes = [_with_key(key, self.effects(state)) for key in (gain, cost)]
            test = self.check(state, actor, check, difficulty)
            works = _comes_off(table, _Attempt(actor, self.skills(state)[check], test, *stakes))
        self.apply(edits, runner, gain if works else cost, state, table)


def proposing(state: AnyState) -> Iterator[Option]:
    def act(state: AnyState, table: Table, runner: int, idea: str) -> None:
        table.tell("idea", who=state.runners[runner], idea=idea or None)

    if able := _able(state):
        who = One.among("runner", "Who", able, actor=True)
        idea = Text("idea", "Type your idea, or just say it aloud", "", _LONGEST)
        yield Option(PROPOSE, "I try something…", fields=[who, idea], act=act, who=who.choices)


def _able(state: AnyState) -> list[Actor]:
    present = [one for one in state.runners if one.is_present(state) and not one.riders()]
    return [] if state.over else present


def _one_of(name: str, label: str, effects: Sequence[Effect]) -> One:
    labels = [effect.label for effect in effects]
    return One(name, label, labels, labels[0], keys=[effect.key for effect in effects])


def _with_key(key: str, effects: Sequence[Effect]) -> Effect:
    return next((effect for effect in effects if effect.key == key), NOTHING)


def _comes_off(table: Table, attempt: _Attempt) -> bool:
    check = attempt.check
    roll = table.roll(check.dice, ROLL, attempt)
    table.tell(
        "idea-worked" if check.passes(roll) else "idea-failed",
        who=attempt.actor,
        total=table.if_rolled(roll + check.modifier),
        target=check.target,
        under=check.under or None,
    )
    return check.passes(roll)


def _ask_for_roll(state: AnyState, attempt: _Attempt) -> Prompt:
    actor = attempt.actor
    prompt = attempt.check.prompt(
        f"{actor.name} tries the idea, and rolls {attempt.skill}.",
        f"If it works: {attempt.gain.label}. If not: {attempt.cost.label}.",
        "The Master has ruled on the check, and on what comes of it.",
    )
    return replace(prompt, side=actor.side_now(state).name, who=[actor.name])


ROLL: Final[Question[_Attempt, int]] = Question("idea-roll", _ask_for_roll)
