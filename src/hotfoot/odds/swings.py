"""How the odds swung through a chase, and where it turned."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from time import thread_time

from hotfoot import chases
from hotfoot.engine.chase import Chase
from hotfoot.engine.story import percent
from hotfoot.engine.table import ESCAPED
from hotfoot.odds.batches import Job, play_batch, position
from hotfoot.odds.telling import gist, in_one_breath, obstacle_at, told_in, with_cause

_RUNS = 4000
_SECONDS = 1.5
"""For the rounds, and as much again for the moments within the round that turned."""
_FEWEST_POINTS, _MOST_POINTS = 12, 40
_ENOUGH_RUNS = 50
_LONGEST_POINT = 0.3
"""In seconds. A slow chase gets fewer points and more time, or its chart would be noise."""
_LEAST_SWING = 0.05
"""Anything less is hardly more than the error of the runs."""


@dataclass(frozen=True)
class Point:
    """On a chart that runs from the start through the end of each round."""

    label: str
    value: int

    @classmethod
    def after(cls, rounds: int, value: int) -> "Point":
        return cls(str(rounds) if rounds else "Start", value)


@dataclass(frozen=True)
class Moment:
    when: str
    """As in "round 3"."""
    text: str
    who: Sequence[int]
    """The ids of those whom it is about."""
    obstacle: str
    subject: str
    """Whose chance it changed, or of what."""
    before: float
    after: float

    @property
    def swing(self) -> str:
        moved = "rose" if self.after > self.before else "fell"
        return f"{self.subject} {moved} from {percent(self.before)} to {percent(self.after)}."

    def __str__(self) -> str:
        return " ".join(filter(None, [f"In {self.when}:", self.text, self.swing]))


@dataclass(frozen=True)
class Swings:
    label: str
    points: Sequence[Point]
    """The chance of escape or, in a race, the winner's, in per cent."""
    turning: int | None = None
    """The point that ends the biggest swing toward how the chase ended."""
    turning_point: str = ""
    """The moment within that swing that counted for most, in words, or why there was none."""
    moment: Moment | None = None


def swings_of_save(save: bytes) -> Swings:
    """For a worker process, to which a chase cannot be sent."""
    return swings(chases.parse_chase(save, "This chase"))


def swings(chase: Chase) -> Swings:
    steps = chase.history.steps
    subject, followed = _followed(chase)

    needed = _seconds_for_a_point(chase)
    most = max(_FEWEST_POINTS, min(_MOST_POINTS, int(_SECONDS / max(needed, 1e-3))))

    def chances(places: list[int]) -> dict[int, float]:
        kept = _thinned(places, most)
        return {
            one: _chance(chase, one, followed, max(needed, _SECONDS / len(kept))) for one in kept
        }

    marks = [place + 1 for place, step in enumerate(steps) if step.checkpoint]
    by_round = chances(marks)
    chart = [Point.after(marks.index(place), round(100 * p)) for place, p in by_round.items()]
    unit = chase.rulebook.round_name
    label = f"{subject} after each {unit}"
    if chase.outcome is None or len(marks) < 2:
        return Swings(label, chart)
    toward = 1 if chase.outcome in followed else -1
    start, end = _biggest(by_round, lambda change: toward * change)
    if toward * (by_round[end] - by_round[start]) < _LEAST_SWING:
        return Swings(label, chart, turning_point=f"There was none: no {unit} swung this chase.")
    told = [place + 1 for place in range(start, end) if gist(told_in(chase, [steps[place]]))]
    within = by_round | chances([place for place in told if place != end])
    moments = {place: within[place] for place in sorted(within) if start <= place <= end}
    before, after = _biggest(moments, lambda change: toward * change)
    moment = _moment(chase, before, after, subject, moments)
    return Swings(label, chart, list(by_round).index(end), str(moment), moment)


def _moment(
    chase: Chase, before: int, after: int, subject: str, chances: dict[int, float]
) -> Moment:
    """What happened between those two numbers of steps."""
    history = chase.history
    _, since = history.this_round(before)
    earlier, then = told_in(chase, since), told_in(chase, history.steps[before:after])
    happened = with_cause(gist(then), earlier)
    return Moment(
        when=f"{chase.rulebook.round_name} {history.this_round(after - 1)[0].round}",
        text=in_one_breath(happened, [role.name for role in chase.cast]),
        who=list(dict.fromkeys(one.who for one in happened if one.who is not None)),
        obstacle=obstacle_at(happened, earlier + then),
        subject=subject,
        before=chances[before],
        after=chances[after],
    )


def _followed(chase: Chase) -> tuple[str, list[str]]:
    """What the chart shows, and the outcomes that count toward it."""
    outcomes, wins = chase.rulebook.outcomes(chase.scenario), chase.rulebook.wins
    if ESCAPED not in outcomes:
        winner = chase.outcome or outcomes[0]
        return f"The chance for {winner}", [winner]
    escapes = [one for one in outcomes if one == ESCAPED or wins(chase.state, "quarry", one)]
    return "The chance that anyone escapes" if len(escapes) > 1 else "The chance of escape", escapes


def _seconds_for_a_point(chase: Chase) -> float:
    job, began = Job(position(chase, 1), chase.history.controls.tactics), thread_time()
    runs = play_batch(job, 0, _ENOUGH_RUNS, _LONGEST_POINT).total()
    return min(_LONGEST_POINT, (thread_time() - began) * _ENOUGH_RUNS / runs)


def _chance(chase: Chase, steps: int, followed: list[str], seconds: float) -> float:
    checkpoint, _ = chase.history.this_round(steps)
    if checkpoint.outcome:
        return float(checkpoint.outcome in followed)
    job = Job(position(chase, steps), chase.history.controls.tactics)
    counts = play_batch(job, 0, _RUNS, seconds)
    return (
        sum(chases for ending, chases in counts.items() if ending[0] in followed) / counts.total()
    )


def _biggest(chances: dict[int, float], gain: Callable[[float], float]) -> tuple[int, int]:
    return max(pairwise(chances), key=lambda pair: gain(chances[pair[1]] - chances[pair[0]]))


def _thinned(places: list[int], most: int) -> list[int]:
    stride = 1 + len(places) // most
    return sorted({*places[::stride], *places[-1:]})
