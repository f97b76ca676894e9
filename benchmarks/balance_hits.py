"""How often `balance` meets a chance and a length that can be met, and how long it takes.

    python benchmarks/balance_hits.py scene|all [SCENES [FIRST_SEED]]

An answer is played afresh, and is a hit if it is within 2 points and one round.

scene: only the scene may change, and the goal is random. After a miss, every setting of the scene
is swept, to learn whether there was one to find.

all: nothing is locked, which leaves millions of settings, too many to sweep. So the goal is the
chance and the length of a setting that was picked at random, and can always be met.
"""

import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from math import gcd, prod
from random import Random
from statistics import median

from scenes import RULEBOOKS, random_scene

import hotfoot
from hotfoot import rulebooks
from hotfoot.engine.knobs import PARTS, Knob
from hotfoot.engine.rulebook import DEFAULT_TACTICS
from hotfoot.engine.scenario import Scenario
from hotfoot.engine.table import CAUGHT
from hotfoot.odds.balancing.goal import Goal
from hotfoot.odds.balancing.trials import Runs, Trial, settings_at
from hotfoot.odds.varying import varied

FRESH_RUNS = 60_000


def goal_for(scenario: Scenario, caught: float, rounds: int) -> Goal:
    outcomes = rulebooks.rulebook(scenario.rules).outcomes(scenario)
    return Goal(caught, rounds, True, 0, None if CAUGHT in outcomes else outcomes[0])


def played(scenario: Scenario, goal: Goal, times: int) -> Trial:
    runs = Runs(scenario, DEFAULT_TACTICS, seed=99)
    runs.play(times, 60, 60)
    return Trial([], (), runs, goal)


def meets(scenario: Scenario, goal: Goal) -> bool:
    """A scene is played only until it is clearly off."""
    trial = played(scenario, goal, 30)
    while trial.promise > 0.0001 and trial.played < FRESH_RUNS:
        trial.play(min(2 * trial.played, FRESH_RUNS - trial.played), 60, 60)
    return trial.played == FRESH_RUNS and trial.is_an_answer


def in_scattered_order(axes: list[range]) -> Iterator[tuple[int, ...]]:
    """Every cell once, so that an answer which is common turns up early."""
    cells = prod(map(len, axes))
    stride = next(step for step in count(int(cells * 0.618) + 1) if gcd(step, cells) == 1)
    for number in range(cells):
        rest, turns = number * stride % cells, []
        for axis in axes:
            rest, place = divmod(rest, len(axis))
            turns.append(axis[place])
        yield tuple(turns)


def can_be_met(scenario: Scenario, knobs: list[Knob], goal: Goal) -> bool:
    for turns in in_scattered_order([knob.turns for knob in knobs]):
        with suppress(hotfoot.BadInput):
            if meets(varied(scenario, settings_at(knobs, turns)), goal):
                return True
    return False


def random_goal(scenario: Scenario, rng: Random) -> Goal:
    own = played(scenario, goal_for(scenario, 0.5, 5), 1000).rounds
    rounds = max(3, min(8, round(own) + rng.randint(-1, 1)))
    return goal_for(scenario, rng.randrange(20, 81, 5) / 100, rounds)


def goal_that_can_be_met(scenario: Scenario, knobs: list[Knob], rng: Random) -> Goal | None:
    """None if no setting of 300 is one that a Master might want."""
    for _ in range(300):
        turns = tuple(rng.choice(knob.turns) * (rng.random() < 0.6) for knob in knobs)
        with suppress(hotfoot.BadInput):
            changed = varied(scenario, settings_at(knobs, turns))
            trial = played(changed, goal_for(scenario, 0.5, 5), 200)
            if 0.15 <= trial.caught <= 0.85 and 2.5 <= trial.rounds <= 10:
                trial.play(20_000, 60, 60)
                return goal_for(scenario, round(trial.caught, 2), round(trial.rounds))
    return None


def main(free: str, scenes: int = 50, first_seed: int = 1000) -> None:
    locked = PARTS[1:] if free == "scene" else ()
    verdicts, seconds = [], []
    for seed in range(first_seed, first_seed + scenes):
        rules, rng = list(RULEBOOKS)[seed % len(RULEBOOKS)], Random(seed)
        scenario = random_scene(rules, seed)
        knobs = [one for one in rulebooks.rulebook(rules).knobs(scenario) if one.part not in locked]
        goal = random_goal(scenario, rng) if locked else goal_that_can_be_met(scenario, knobs, rng)
        if goal is None:
            continue
        began = time.process_time()
        found = hotfoot.balance(scenario, goal.caught, rounds=goal.rounds, locked=locked)
        seconds.append(time.process_time() - began)
        if meets(varied(scenario, found.settings), goal):
            verdicts.append("hit")
        else:
            is_possible = not locked or can_be_met(scenario, knobs, goal)
            verdicts.append("missed" if is_possible else "impossible")
        print(
            f"{rules:<10}{seed} {goal.caught:.0%} in {goal.rounds}: {verdicts[-1]:<10}",
            f"{seconds[-1]:.1f} s, {found.caught.p:.1%} in {found.mean_rounds:.1f},",
            f"{len(found.ways)} ways",
            flush=True,
        )
    possible = len(verdicts) - verdicts.count("impossible")
    print(
        f"Of {len(verdicts)} goals, {possible} could be met and {verdicts.count('hit')} were.",
        f"The median took {median(seconds):.1f} s, and the slowest {max(seconds):.1f} s.",
    )


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
