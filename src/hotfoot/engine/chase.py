"""A chase in play: its record, its present state and the open prompt."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Final

from hotfoot.engine.board import Board
from hotfoot.engine.controls import Control, Whom
from hotfoot.engine.events import Event
from hotfoot.engine.fields import Value
from hotfoot.engine.ideas import PROPOSE
from hotfoot.engine.live import Diverged, LiveTable, OpenStep, Waiting
from hotfoot.engine.moments import KEPT, Moments
from hotfoot.engine.prompts import Prompt, Reply
from hotfoot.engine.record import (
    Checkpoint,
    History,
    LogEntry,
    Record,
    Redo,
    Step,
    Undo,
    check_size,
)
from hotfoot.engine.rollouts import Rollouts
from hotfoot.engine.rulebook import BY_TEMPERAMENT, AnyRulebook, Role
from hotfoot.engine.scenario import Scenario
from hotfoot.engine.simulating import Tape
from hotfoot.engine.story import Sentence
from hotfoot.engine.table import ROUND_LIMIT, RoundCutShort, State
from hotfoot.engine.titles import title_of
from hotfoot.errors import BadInput, IllegalAnswer
from hotfoot.files.disk import MEGABYTE, write_bytes

MAX_UNATTENDED_BYTES: Final = 2 * MEGABYTE
"""How much the program adds to the record by itself before it stops at the end of a round."""


class Chase:
    """Get one from `hotfoot.start` or `hotfoot.resume`.

    Every change replays the present round on a fresh state, so a refused answer changes nothing.
    """

    def __init__(self, rulebook: AnyRulebook, scenario: Scenario, record: Record) -> None:
        self.rulebook = rulebook
        self.scenario = scenario
        self.record = record
        self.history = History(record.log)
        self.state: State = rulebook.opening(scenario)
        self.prompt: Prompt | None = None
        """The open question; None once the chase is over."""
        self.tape: Tape = []
        self.moments = Moments()
        self.notice = ""
        """Set if the saved round no longer replayed and was begun again."""
        if self.history.steps:
            self._resume()

    @property
    def over(self) -> bool:
        return self.prompt is None

    @property
    def outcome(self) -> str | None:
        return self.state.outcome if self.over else None

    @property
    def reason(self) -> str | None:
        return self.state.reason if self.over else None

    @property
    def round(self) -> int:
        return self.state.round

    @cached_property
    def title(self) -> str:
        return title_of(self.record.scenario)

    @property
    def cast(self) -> Sequence[Role]:
        return self.rulebook.cast(self.state)

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys(role.side for role in self.cast))

    @property
    def temperaments(self) -> dict[str, str]:
        """By name, for the Master: those that are in force, apart from a hero's usual one."""
        cast, controls = self.cast, self.history.controls
        return {
            role.name: role.temperament
            for role in cast
            if role.present
            and not role.riders
            and not (role.hero and role.temperament == "cunning")
            if self.rulebook.temperaments and controls.tactics_of(role.side, cast) == BY_TEMPERAMENT
        }

    def answer(self, key: str | int, /, **fields: Value) -> None:
        """Give an option's or an aside's key, a typed random result, or "auto"."""
        if self.over:
            raise IllegalAnswer("The chase is over.")
        # An idea leaves play where it is, even at a choice that the Master has stepped back to.
        self._play(Reply(str(key), fields), advancing=str(key).strip().casefold() != PROPOSE)

    def undo(self, *, single: bool = False) -> None:
        """Go back to the last question that a person answered, or with `single` the last choice."""
        steps = self.steps_to_undo(single=single)
        if not steps:
            raise IllegalAnswer("There is nothing to undo.")
        self._log(Undo(type="undo", steps=steps))
        self._resume()

    def steps_to_undo(self, *, single: bool = False) -> int:
        for back, step in enumerate(reversed(self.history.steps), 1):
            if step.answer and (not step.answer.automatic or (single and step.answer.key)):
                return back
        return 0

    def redo(self) -> None:
        if not self.history.undone:
            raise IllegalAnswer("There is nothing to redo.")
        self._log(Redo(type="redo"))
        self._resume()

    def configure(
        self,
        *,
        automatic: Iterable[str] | None = None,
        typed: Iterable[str] | None = None,
        paused: Iterable[str] | None = None,
        tactics: str | None = None,
        rollouts: bool | None = None,
    ) -> None:
        """Change how the chase is played, then play on as far as needs no person.

        Each list names sides or characters, or is ["all"]. What is not given stays as it is.
        """
        given: dict[Control, Iterable[str] | None]
        given = {"automatic": automatic, "typed": typed, "paused": paused}
        changes: dict[str, object] = {
            control: Whom.named([names] if isinstance(names, str) else [*names], self.cast, control)
            for control, names in given.items()
            if names is not None
        }
        if tactics is not None:
            self.rulebook.tactics_named(tactics)
            changes["tactics"] = tactics
        if rollouts is not None:
            changes["rollouts"] = bool(rollouts)
        self.set_controls(**changes)
        self.play_on()

    def switch(self, control: Control, who: str | int, on: bool) -> None:
        """Turn one control on or off for a character by id, or for a name as in `configure`."""
        cast, whom = self.cast, getattr(self.history.controls, control)
        if isinstance(who, int):
            these = Whom(characters=frozenset([who]))
        else:
            these = Whom.named([who], cast, control)
        self.set_controls(**{control: whom.switched(these, on, cast)})
        self.play_on()

    def set_controls(self, **changes: object) -> None:
        controls = self.history.controls.model_copy(update=changes)
        if controls != self.history.controls or not self.record.log:
            self._log(controls)

    def play_on(self) -> None:
        """As far as needs no person."""
        if self.prompt is not None or not self.history.steps:
            self._play(None, advancing=True)

    def board(self, hidden: Collection[str] = ()) -> Board:
        return self._with_scenery(self.rulebook.board(self.state, hidden))

    def master_board(self) -> Board:
        """With whatever lies face down for the players."""
        own = self.rulebook.master_board
        return self._with_scenery(own(self.state)) if own else self.board()

    def _with_scenery(self, board: Board) -> Board:
        rows = self.rulebook.scenery(self.scenario, self.record.seed, self.round)
        return replace(board, rows=[*board.rows, *rows]) if rows and not self.over else board

    def story(self, hidden: Collection[str] = ()) -> list[Sentence]:
        return self.tell(self.history.steps, hidden)

    def tell(self, steps: Iterable[Step], hidden: Collection[str] = ()) -> list[Sentence]:
        narrator = self.rulebook.narrator(self.state)
        story = []
        for step in steps:
            if step.answer is None and self.scenario.prep:
                story += self.scenario.prep.for_everyone()
            told = zip(step.events, self.history.told_earlier(step), strict=True)
            story += [narrator.sentence(event, hidden, earlier) for event, earlier in told]
        return story

    def save(self, path: str | Path) -> None:
        data = self.record.to_bytes()
        check_size(data, f"{path}: cannot be saved")
        write_bytes(Path(path), data)

    def state_at(self, checkpoint: Checkpoint) -> State:
        rulebook, snapshot, version = self.rulebook, checkpoint.state, checkpoint.version
        if version > rulebook.version:
            raise BadInput(f"it needs version {version} of {rulebook.name}; upgrade to open it")
        older = version < rulebook.version
        snapshot = (
            rulebook.upgrade(self.scenario, deepcopy(snapshot), version) if older else snapshot
        )
        state = rulebook.load(self.scenario, snapshot)
        state.round, state.older_version = checkpoint.round, version if older else 0
        if checkpoint.outcome:
            state.end(checkpoint.outcome, checkpoint.reason)
        return state

    def _log(self, entry: LogEntry) -> None:
        self.history.add(entry)
        self.record.log.append(entry)

    def _resume(self) -> None:
        """Rebuild the state from the record, giving no new answer."""
        checkpoint, past = self.history.this_round()
        self.notice = ""
        try:
            self._play(None, advancing=False)
        except (Diverged, IllegalAnswer, LookupError) as error:  # As from an impossible roll.
            if not past:
                raise ValueError(f"round {checkpoint.round} cannot begin: {error}") from None
            self._log(Undo(type="undo", steps=len(past), final=True))
            self._play(None, advancing=False)
            self.notice = (
                f"{self.rulebook.round_name.title()} {checkpoint.round} no longer replays as it"
                f" was saved ({str(error).rstrip('.')}), so it begins again."
                " Earlier rounds stand."
            )

    def _play(self, reply: Reply | None, *, advancing: bool) -> None:
        fresh = not self.history.steps
        checkpoint, past = (
            (self._checkpoint(self.state), []) if fresh else self.history.this_round()
        )
        state = self.state_at(checkpoint)
        # Playing on from an undo drops those who joined later, and frees their ids for others.
        controls = self.history.controls.renumbered({id: id for id in range(len(self.cast))})
        table = LiveTable(self.rulebook, state, self.record.seed, controls, past)
        table.reply, table.advancing, table.draw_board = reply, advancing, self.moments.draw
        if controls.rollouts and advancing:
            table.rollouts = Rollouts(self.rulebook, controls, checkpoint, self.state_at)
        if fresh:
            table.new_steps.append(OpenStep(None, [_round_event(state)], checkpoint))
        prompt = None
        try:
            if not state.over:
                self._play_rounds(table)
        except Waiting as waiting:
            prompt = waiting.prompt
        if table.new_steps and controls != self.history.controls:
            self._log(controls)
        for place, new in enumerate(table.new_steps):
            self._log(step := new.closed())
            if place < KEPT:
                self.moments.add(step, new.moment)
        self.prompt, self.tape = prompt, table.tape
        self.state = state if prompt else self.state_at(self.history.this_round()[0])

    def _play_rounds(self, table: LiveTable) -> None:
        state = table.state
        last_round = state.round + ROUND_LIMIT - 1
        written = counted = 0
        while True:
            with suppress(RoundCutShort):
                self.rulebook.play_round(state, table)
            table.note_board()
            if state.over:
                self.rulebook.aftermath(state, table)
                table.open_round(self._checkpoint(state))
                return
            # A chase that nobody can win must still hand control back, and fit in a save.
            written += sum(new.size() for new in table.new_steps[max(0, counted - 1) :])
            counted = len(table.new_steps)
            table.advancing &= state.round < last_round and written < MAX_UNATTENDED_BYTES
            state.round, state.older_version = state.round + 1, 0
            table.open_round(self._checkpoint(state))
            table.new_steps[-1].events.append(_round_event(state))

    def _checkpoint(self, state: State) -> Checkpoint:
        return Checkpoint(
            round=state.round,
            version=self.rulebook.version,
            state=self.rulebook.save(state),
            outcome=state.outcome,
            reason=state.reason,
        )


def _round_event(state: State) -> Event:
    return Event(kind="round", facts={"number": state.round})
