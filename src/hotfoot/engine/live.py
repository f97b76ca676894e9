"""The table where people play. It answers from the record, and stops when that runs out."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from typing import cast

from hotfoot.engine.answering import own_answer, understand
from hotfoot.engine.board import Board
from hotfoot.engine.chance import Dice, Generator, Pile
from hotfoot.engine.controls import Controls
from hotfoot.engine.events import Event, facts_of
from hotfoot.engine.fields import Text
from hotfoot.engine.moments import KEPT, Moment
from hotfoot.engine.prompts import AUTO, Option, Prompt, Reply
from hotfoot.engine.record import Answer, Checkpoint, Step
from hotfoot.engine.rollouts import Rollouts
from hotfoot.engine.rulebook import AnyRulebook
from hotfoot.engine.simulating import Action, Aside, Tape
from hotfoot.engine.story import one_stop
from hotfoot.engine.table import (
    NO_CARD,
    AnswerT,
    AnyQuestion,
    Question,
    RoundCutShort,
    State,
    SubjectT,
    Table,
)
from hotfoot.errors import IllegalAnswer, quoted


class Waiting(Exception):
    """Unwinds the rules when a person must answer."""

    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt


class Diverged(Exception):
    """The rules no longer ask or tell what the record says they did."""


@dataclass
class OpenStep:
    """A step that is still gathering its events."""

    answer: Answer | None
    events: list[Event] = field(default_factory=list)
    checkpoint: Checkpoint | None = None
    moment: Moment = field(default_factory=Moment)

    def closed(self) -> Step:
        return Step(type="step", answer=self.answer, events=self.events, checkpoint=self.checkpoint)

    def size(self) -> int:
        return len(self.closed().model_dump_json(exclude_defaults=True))


def _narrate(state: State, table: Table, text: str) -> None:
    table.tell("narration", text=text)


_NARRATE = Option(
    "narrate", "Add narration", fields=[Text("text", "What happens", limit=1000)], act=_narrate
)


class LiveTable(Table):
    """Replays the round's steps, then takes the reply, then whatever needs no person."""

    def __init__(
        self,
        rulebook: AnyRulebook,
        state: State,
        seed: int,
        controls: Controls,
        past: Iterable[Step] = (),
    ) -> None:
        super().__init__(True)
        self.state = state
        self.reply: Reply | None = None
        self.advancing = False
        """Whether the program gives the answers that need no person."""
        self.new_steps: list[OpenStep] = []
        self.tape: Tape = []
        self.draw_board: Callable[[State], Board] | None = None
        self.rollouts: Rollouts | None = None
        self._rulebook = rulebook
        self._seed = seed
        self._controls = controls
        self._tactics = rulebook.tactics_named(controls.tactics)
        self._past = deque(past)
        self._expected: deque[Event] | None = None
        self._asked: Counter[str] = Counter()
        self._was_a_result = False

    def open_round(self, checkpoint: Checkpoint) -> None:
        """Mark the end of a round that was played anew."""
        if not self.new_steps:
            raise Diverged("the round ends sooner than it did")
        self.new_steps[-1].checkpoint = checkpoint
        self.tape = []
        self._asked.clear()
        if self.rollouts:
            self.rollouts.open_round(checkpoint)

    def note_board(self) -> None:
        """As the newest step leaves it, if that step told anything."""
        last = self.new_steps[-1] if 0 < len(self.new_steps) <= KEPT else None
        if self.draw_board and last and last.events and last.moment.board is None:
            last.moment.board = self.draw_board(self.state)

    def choose(self, question: Question[SubjectT, AnswerT], subject: SubjectT) -> AnswerT:
        suggest = partial(self._tactics.choose, self.state, question, subject)
        return cast(AnswerT, self._ask(question, subject, suggest))

    def draw(self, pile: Pile, question: Question[SubjectT, int], subject: SubjectT) -> int:
        stream = self._stream(question)
        card = cast(int, self._ask(question, subject, lambda: pile.pick(Generator(stream))))
        if card != NO_CARD and not pile.has(card):
            raise IllegalAnswer("That card is not in the deck now.")
        return card

    def roll(self, dice: Dice, question: Question[SubjectT, int], subject: SubjectT) -> int:
        stream = self._stream(question)
        return cast(int, self._ask(question, subject, lambda: dice.roll(Generator(stream))))

    def if_rolled(self, total: int) -> int | None:
        return total if self._was_a_result else None

    def tell(self, kind: str, **facts: object) -> None:
        event = Event(kind=kind, facts=facts_of(self.state, facts))
        if self.new_steps:
            self.new_steps[-1].events.append(event)
        elif self._expected is not None and not (
            self._expected and self._expected.popleft() == event
        ):
            raise Diverged(f"{kind!r} is not what happened")

    def _stream(self, question: AnyQuestion) -> str:
        """Keyed by its place in the round, so that an undone draw comes up the same again."""
        self._asked[question.name] += 1
        return f"{self._seed} {self.state.round} {question.name} {self._asked[question.name]}"

    def _ask(self, question: AnyQuestion, subject: object, suggest: Callable[[], object]) -> object:
        def asides() -> Iterator[Option]:
            """One by one, since a replay wants only one of them and some are slow to make."""
            yield from self._rulebook.offered(self.state, question, subject)
            yield _NARRATE

        while True:
            prompt = self._rulebook.prompt(self.state, question, subject)
            prompt = replace(prompt, question=question.name)
            answer = self._next_answer(prompt, asides, suggest)
            self._was_a_result = prompt.entry is not None and answer.result is not None
            if self._was_a_result:
                self.tape.append(answer.result)
                return answer.result
            option = _saved_as(answer.key, prompt.answers)
            chosen = option or _saved_as(answer.key, chain([_NARRATE], asides()))
            if chosen is None:
                raise Diverged(f"{quoted(answer.key)} is not on offer")
            arguments = chosen.still_allows(answer.arguments)
            if chosen.act is not None:
                self._act(partial(chosen.act, **arguments))
            if option is not None:
                self.tape.append(option.value_of(arguments))
                return self.tape[-1]
            if self.rollouts and not answer.automatic:
                self.rollouts.note_aside()

    def _act(self, action: Action) -> None:
        self.tape.append(Aside(action))
        was_over = self.state.over
        action(self.state, self)
        if self.state.over and not was_over:
            raise RoundCutShort

    def _next_answer(
        self, prompt: Prompt, asides: Callable[[], Iterable[Option]], suggest: Callable[[], object]
    ) -> Answer:
        if self._expected:
            raise Diverged(f"{self._expected[0].kind!r} no longer happens")
        if self._past:
            step = self._past.popleft()
            if step.answer is None or step.answer.question != prompt.question:
                raise Diverged(f"the rules now ask for {prompt.question!r}")
            # An older version told its story in its own way, so only the questions must agree.
            self._expected = None if self.state.older_version else deque(step.events)
            return step.answer
        self.note_board()
        answer = self._new_answer(prompt, asides, suggest)
        self.new_steps.append(OpenStep(answer, moment=Moment.of(prompt, answer)))
        return answer

    def _new_answer(
        self, prompt: Prompt, asides: Callable[[], Iterable[Option]], suggest: Callable[[], object]
    ) -> Answer:
        roles = self._rulebook.cast(self.state)
        gone = {role.name for role in roles if not role.present}
        lapsed = bool(prompt.who or prompt.about is not None) and gone.issuperset(prompt.subjects)
        prompt = replace(prompt, who=[name for name in prompt.who if name not in gone])
        automatic = self._controls.is_automatic(prompt, roles)

        def programs_answer() -> Answer:
            usual = own_answer(prompt, automatic, suggest)
            if self.rollouts and automatic and not lapsed and prompt.entry is None:
                return self.rollouts.reconsider(usual, prompt, asides, self.state, self.tape)
            return usual

        if self.reply is not None:
            reply, self.reply = self.reply, None
            if reply.key.strip().casefold() == AUTO:
                return programs_answer()
            return understand(reply, _as_shown(prompt, () if prompt.find(reply.key) else asides()))
        if self.advancing and (lapsed or not self._controls.waits_for(prompt, roles)):
            return programs_answer().model_copy(update={"automatic": True})
        if self.advancing and (share := self._controls.automatic_share(prompt, roles)):
            return own_answer(share, True, suggest).model_copy(update={"automatic": True})
        raise Waiting(_as_shown(prompt, asides()))


def _saved_as(key: str, options: Iterable[Option]) -> Option | None:
    return next((option for option in options if option.saved_key == key), None)


def _as_shown(prompt: Prompt, asides: Iterable[Option]) -> Prompt:
    options = [option for option in prompt.options if not option.unlisted]
    text, why, stakes = map(one_stop, (prompt.text, prompt.why, prompt.stakes))
    return replace(prompt, text=text, why=why, stakes=stakes, options=options, asides=[*asides])
