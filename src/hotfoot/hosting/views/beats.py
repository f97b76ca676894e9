"""The story as screens play it: each line with its dice, and the board that follows."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from hotfoot.decks.places.place import note_on
from hotfoot.engine.board import Board
from hotfoot.engine.chase import Chase
from hotfoot.engine.events import Event, Who
from hotfoot.engine.ideas import PROPOSE
from hotfoot.engine.prompts import Result
from hotfoot.engine.record import Step
from hotfoot.engine.rulebook import Role

_MOST_RESULTS = 8


@dataclass(frozen=True)
class Line:
    id: str
    text: str
    figures: str
    tone: str
    note: str = ""
    """For the Master alone."""


@dataclass(frozen=True)
class Beat:
    line: Line
    step: int
    """Its step's place in the history."""
    meets: str
    """The name of the obstacle that it introduces."""
    who: Sequence[str]
    """The characters whom it names, the one who acts first."""
    results: Sequence[Result]
    board: Board | None
    """The first beat of a step has it, if it was drawn."""

    @property
    def is_minor(self) -> bool:
        """The story makes sense without it."""
        return self.line.tone == "heading" or (self.line.tone == "faint" and not self.meets)


def beats_of(chase: Chase, place: int, hidden: Collection[str], is_masters: bool) -> list[Beat]:
    """Those of one step."""
    step, cast = chase.history.steps[place], chase.cast
    story = chase.tell([step], hidden)
    # The first step's story opens with the Master's own words, which are no events.
    events = [*[None] * (len(story) - len(step.events)), *step.events]
    return [
        Beat(
            Line(
                f"{place}-{n}",
                told.text,
                told.figures,
                told.tone,
                note_on(chase.scenario, told.meets) if is_masters else "",
            ),
            place,
            told.meets,
            list(dict.fromkeys(_named(event, cast))) if event else (),
            () if n else _results(chase, place, hidden),
            None if n else chase.moments.of(step).board,
        )
        for n, (told, event) in enumerate(zip(story, events, strict=True))
    ]


def opens_a_turn(step: Step) -> bool:
    """A person gave its answer, and all up to the next such step followed from that.

    An idea does not count, since it leaves play where it was.
    """
    return not (_is_automatic(step) or (step.answer and step.answer.key == PROPOSE))


def _is_automatic(step: Step) -> bool:
    return step.answer is not None and step.answer.automatic


def _named(event: Event, cast: Sequence[Role]) -> Iterator[str]:
    for name in sorted(event.facts, key=lambda name: name not in ("runner", "tester", "who")):
        fact = event.facts[name]
        for who in fact if isinstance(fact, list) else [fact]:
            if isinstance(who, Who):
                yield cast[who.id].name
                yield from (one.name for one in cast if who.team and one.side == cast[who.id].side)


def _results(chase: Chase, place: int, hidden: Collection[str]) -> list[Result]:
    """With those of the steps before that told nothing, as when a hand is drawn card by card."""
    steps, first = chase.history.steps, place
    while first and not steps[first - 1].events and _is_automatic(steps[first]):
        first -= 1
    moments = [chase.moments.of(step) for step in steps[first : place + 1]]
    shown = [one for one in moments if not any(name in hidden for name in one.reveals)]
    return [one.result for one in shown if one.result][-_MOST_RESULTS:]
