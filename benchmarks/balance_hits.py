"""How often `balance` meets a chance and a length that can be met, and how long it takes.

    python benchmarks/balance_hits.py [SCENES [FIRST_SEED]]

Each scene is balanced with nothing locked, and again with only the scene free. An answer is played
afresh, and is a hit if it is within 2 points and one round. After a miss, every setting of the same
knobs is swept, to learn whether there was one to find. A sweep that runs out of time counts as yes.
"""

import sys
import time
from collections.abc import Iterator
from itertools import count
from math import gcd, prod
from random import Random
from statistics import median

from scenes import RULEBOOKS, random_scene

import hotfoot
from hotfoot import rulebooks
from hotfoot.engine.rulebook import DEFAULT_TACTICS
from hotfoot.engine.scenario import Scenario
from hotfoot.engine.table import CAUGHT
from hotfoot.odds.balancing.goal import Goal
from hotfoot.odds.balancing.trials import Runs, Trial, settings_at
from hotfoot.odds.varying import varied

FRESH_RUNS = 60_000
SWEEP_SECONDS = 120
LOCKS = {"nothing locked": (), "only the scene": ("place", "opposition")}


def meets(scenario: Scenario, goal: Goal) -> bool:
    """A scene is played only until it is clearly off."""
    runs = Runs(scenario, DEFAULT_TACTICS, seed=99)
    runs.play(40, 10, 10)
    trial = Trial([], (), runs, goal)
    while trial.promise > 0.0005 and trial.played < FRESH_RUNS:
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


def can_be_met(scenario: Scenario, goal: Goal, locked: tuple[str, ...]) -> bool | None:
    """None if the sweep ran out of time."""
    knobs = [k for k in rulebooks.rulebook(scenario.rules).knobs(scenario) if k.part not in locked]
    began = time.process_time()
    for turns in in_scattered_order([knob.turns for knob in knobs]):
        if time.process_time() - began > SWEEP_SECONDS:
            return None
        try:
            if meets(varied(scenario, settings_at(knobs, turns)), goal):
                return True
        except hotfoot.BadInput:
            continue
    return False


def main(scenes: int = 50, first_seed: int = 1000) -> None:
    for name, locked in LOCKS.items():
        verdicts, seconds = [], []
        for seed in range(first_seed, first_seed + scenes):
            rules, rng = list(RULEBOOKS)[seed % len(RULEBOOKS)], Random(seed)
            scenario = random_scene(rules, seed)
            caught, rounds = rng.randrange(20, 81, 5) / 100, rng.randint(3, 7)
            outcomes = rulebooks.rulebook(rules).outcomes(scenario)
            goal = Goal(caught, rounds, True, 0, None if CAUGHT in outcomes else outcomes[0])
            began = time.process_time()
            found = hotfoot.balance(scenario, caught, rounds=rounds, locked=locked)
            seconds.append(time.process_time() - began)
            if meets(varied(scenario, found.settings), goal):
                verdict = "hit"
            else:
                exists = can_be_met(scenario, goal, locked)
                verdict = {True: "missed", None: "not swept", False: "impossible"}[exists]
            verdicts.append(verdict)
            print(
                f"{rules:<10}{seed} {caught:.0%} in {rounds}: {verdict:<10} {seconds[-1]:.1f} s,"
                f" {found.caught.p:.1%} in {found.mean_rounds:.1f}, {len(found.ways)} ways",
                flush=True,
            )
        possible = len(verdicts) - verdicts.count("impossible")
        print(
            f"{name}: hit {verdicts.count('hit')} of the {possible} that were not shown impossible"
            f" ({verdicts.count('not swept')} not swept to the end);"
            f" {median(seconds):.1f} s, at worst {max(seconds):.1f} s"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
