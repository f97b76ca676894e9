"""What each temperament wins against `smart`, how fast it simulates, and how often it dawdles.

python benchmarks/temperaments.py [RUNS]
"""

import sys
import time
from statistics import fmean, median

import hotfoot
from hotfoot import rulebooks, scenarios
from hotfoot.engine.scenario import Scenario
from hotfoot.engine.temperaments import TEMPERAMENTS
from hotfoot.odds.batches import Job, opening, play_batch
from hotfoot.odds.forecast import share_won

PAIRS = ("temperament/smart", "smart/temperament")
STORIES = 50
TURNS = 9


def all_of(scenario: Scenario, temperament: str) -> Scenario:
    keys = scenario.to_keys()
    for among in scenario.character_lists():
        keys[among] = [one | {"temperament": temperament} for one in keys[among]]
    return scenarios.stored_scenario(keys, scenario.title)


def wins(scenario: Scenario, place: int, runs: int) -> float:
    """For the first side or the second, which in a race are the first two racers."""
    rulebook = rulebooks.rulebook(scenario.rules)
    state = rulebook.opening(scenario)
    sides = list(dict.fromkeys(role.side for role in rulebook.cast(state)))
    counts = play_batch(Job(opening(scenario), PAIRS[place], seed=1), 0, runs)
    return share_won(rulebook, state, [*sides, "pursuers"][place], counts)


def speed_against_smart(scenario: Scenario, runs: int) -> float:
    """With the temperaments as written. The two run in turns, and this is the median ratio."""

    def seconds(tactics: str, first: int) -> float:
        job, began = Job(opening(scenario), tactics), time.process_time()
        play_batch(job, first, runs)
        return time.process_time() - began

    return median(
        seconds("smart", first) / seconds("temperament", first)
        for first in range(0, TURNS * runs, runs)
    )


def dawdling(scenario: Scenario) -> float:
    """The share of rounds in which the quarry picks speed 1 or 2."""
    slow = []
    for seed in range(STORIES):
        chase = hotfoot.start(scenario, seed=seed, automatic=["all"], tactics=PAIRS[0])
        quarry = {role.name for role in chase.cast if role.side == "quarry"}
        named = chase.rulebook.narrator(chase.state).named
        events = [event for step in chase.history.steps for event in step.events]
        declared = [named(event.facts) for event in events if event.kind == "declared"]
        slow += [one["speed"] in (1, 2) for one in declared if one["who"] in quarry]
    return fmean(slow)


def main() -> None:
    runs = int(sys.argv[1]) if sys.argv[1:] else 10_000
    examples = {path.stem: hotfoot.load_scenario(path) for path in scenarios.examples()}
    print(f"{'':<12}", *[f"{'quarry wins':^26}", f"{'pursuers win':^26}"], "  speed")
    print(f"{'':<12}", *[f"{name:>8}" for name in TEMPERAMENTS * 2], "  ratio")
    for name, scenario in examples.items():
        each = [all_of(scenario, temperament) for temperament in TEMPERAMENTS]
        shares = [f"{wins(one, place, runs):>8.1%}" for place in (0, 1) for one in each]
        print(
            f"{name:<12}", *shares, f"{speed_against_smart(scenario, runs // 10):>7.2f}", flush=True
        )
    print("\nHow often the quarry picks speed 1 or 2")
    for name, scenario in examples.items():
        if scenario.rules == "hazards":
            shares = [f"{dawdling(all_of(scenario, one)):>8.0%}" for one in TEMPERAMENTS]
            print(f"{name:<12}", *shares, flush=True)


if __name__ == "__main__":
    main()
