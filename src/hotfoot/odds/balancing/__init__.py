"""Ways to give a scene the odds and the length that the Master wants."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Final

from hotfoot import rulebooks
from hotfoot.engine import is_compiled
from hotfoot.engine.knobs import PARTS, Knob
from hotfoot.engine.rulebook import DEFAULT_TACTICS
from hotfoot.engine.scenario import Scenario
from hotfoot.engine.story import percent
from hotfoot.engine.table import CAUGHT, SPLIT
from hotfoot.errors import BadInput, quoted, suggestion
from hotfoot.odds.balancing.answers import Balance, Way
from hotfoot.odds.balancing.candidates import Candidates
from hotfoot.odds.balancing.changes import changes
from hotfoot.odds.balancing.goal import (
    CHANCE_WITHIN,
    FEWEST_ROUNDS,
    MOST_ROUNDS,
    SPLIT_COUNTS,
    Goal,
)
from hotfoot.odds.balancing.trials import Runs, Trial, Turns, settings_at
from hotfoot.odds.report import wilson
from hotfoot.odds.varying import varied

MOST_WAYS: Final = 3
SEARCH_SECONDS: Final = 1.8 if is_compiled() else 8.0
"""Of processor time."""
USUAL_LENGTHS: Final = (FEWEST_ROUNDS, 15.0)
"""A scene's own length is kept to, if it is within these."""
_OPENING_RUNS: Final = 600


def balance(
    scenario: Scenario,
    caught: float,
    *,
    rounds: float | None = None,
    locked: Collection[str] = (),
    catching: str = "all",
    seed: int = 0,
    tactics: str = DEFAULT_TACTICS,
    progress: Callable[[float], None] | None = None,
) -> Balance:
    """In a race, `caught` is the chance that the first racer listed is beaten.

    `locked` may hold "scene", "place" and "opposition". `catching` is "all" or "anyone".
    `progress` is told the share of the time allowed that has gone.
    """
    if not 0 <= caught <= 1:
        raise BadInput(f"caught: must be a chance from 0 to 1, as in 0.5, not {caught}")
    if rounds is not None and not 1 <= rounds <= MOST_ROUNDS:
        raise BadInput(f"rounds: must be from 1 to {MOST_ROUNDS}, not {rounds:g}")
    parts = {_one_of(PARTS, part, "lock") for part in locked}
    split = SPLIT_COUNTS[_one_of(SPLIT_COUNTS, catching, "catching")]
    return find_ways(
        scenario, caught, rounds, split, parts, seed=seed, tactics=tactics, progress=progress
    )


def find_ways(
    scenario: Scenario,
    caught: float,
    rounds: float | None,
    split: float,
    locked: Collection[str],
    *,
    tactics: str,
    seed: int = 0,
    lengths: tuple[float, float] = USUAL_LENGTHS,
    most_ways: int = MOST_WAYS,
    progress: Callable[[float], None] | None = None,
) -> Balance:
    # It needs NumPy, which is slow to load.
    from hotfoot.odds.balancing.search import best_answers, search

    rulebook = rulebooks.rulebook(scenario.rules)
    knobs = [knob for knob in rulebook.knobs(scenario) if knob.part not in locked]

    def runs_at(turns: Turns) -> Runs:
        return Runs(varied(scenario, settings_at(knobs, turns)), tactics, seed)

    origin = Runs(scenario, tactics, seed)
    origin.play(_OPENING_RUNS, SEARCH_SECONDS / 40, patience=max(1, SEARCH_SECONDS))
    if not origin.counts:
        raise BadInput("This chase is too big to balance. Try it with fewer characters.")
    outcomes = rulebook.outcomes(scenario)
    goal = Goal(
        caught=caught,
        rounds=rounds or min(max(lengths[0], origin.mean_rounds), lengths[1]),
        is_length_asked_for=rounds is not None,
        split=split,
        first_racer=None if CAUGHT in outcomes else outcomes[0],
    )
    candidates = Candidates(knobs, goal, origin, runs_at, SEARCH_SECONDS)
    complete = search(candidates, most_ways, seed, progress or (lambda _: None))
    ways = [_way(scenario, knobs, goal, one) for one in best_answers(candidates, most_ways)]
    return Balance(
        **vars(ways[0]),
        target=caught,
        rounds=rounds,
        ways=ways,
        complete=complete or ways[0].found,
        round_name=rulebook.round_name,
    )


def _one_of(known: Collection[str], given: str, key: str) -> str:
    if (name := given.strip().casefold()) not in known:
        raise BadInput(f"{key}: {quoted(given)} is unknown; {suggestion(name, known)}")
    return name


def _way(scenario: Scenario, knobs: Sequence[Knob], goal: Goal, trial: Trial) -> Way:
    chance = wilson(round(trial.caught * trial.played), trial.played)
    minutes = _minutes_at_the_table(scenario, trial.rounds)
    what = _what_counts(goal, rulebooks.rulebook(scenario.rules).outcomes(scenario))
    margin = (chance.high - chance.low) / 2
    rough = f" (give or take {100 * margin:.0f})" if margin > CHANCE_WITHIN else ""
    length = f"{trial.rounds:.1f} {rulebooks.rulebook(scenario.rules).round_name}s"
    return Way(
        found=trial.is_an_answer,
        settings=settings_at(knobs, trial.turns),
        changes=list(_changes(scenario, knobs, trial.turns)),
        caught=chance,
        mean_rounds=trial.rounds,
        minutes=minutes,
        summary=f"{what} {percent(chance.p)}{rough} of the time, in {length}"
        f". Allow about {minutes} minutes of real time.",
    )


def _what_counts(goal: Goal, outcomes: Collection[str]) -> str:
    if goal.first_racer:
        return f"{goal.first_racer} is beaten"
    if SPLIT in outcomes:
        return "Someone is caught" if goal.split else "All are caught"
    return "Caught"


def _changes(scenario: Scenario, knobs: Sequence[Knob], turns: Turns) -> Iterator[str]:
    for knob, notch in zip(knobs, turns, strict=True):
        yield from changes(scenario, knob, settings_at([knob], (notch,)))


def _minutes_at_the_table(scenario: Scenario, rounds: float) -> int:
    """A rule of thumb: each round takes a minute for each hero, and one for the Master."""
    heroes = sum(one.hero for one in scenario.characters())
    return 5 * max(1, round(rounds * (max(1, heroes) + 1) / 5))
