"""What each temperament wins against `smart`, how fast it simulates, and its speeds in `hazards`.

python benchmarks/temperaments.py [RUNS]
"""

import sys
import time
from collections import Counter

import hotfoot
from hotfoot import rulebooks, scenarios
from hotfoot.engine.scenario import Scenario
from hotfoot.engine.temperaments import TEMPERAMENTS
from hotfoot.odds.batches import Job, opening, play_batch
from hotfoot.odds.forecast import share_won

PAIRS = ("temperament/smart", "smart/temperament")
STORIES = 100
TURNS = 5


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
    """With the temperaments as written. The two run in turns, and each keeps its best."""
    best = {"smart": float("inf"), "temperament": float("inf")}
    for turn in range(TURNS):
        for tactics in best:
            began = time.process_time()
            play_batch(Job(opening(scenario), tactics), turn * runs, runs)
            best[tactics] = min(best[tactics], time.process_time() - began)
    return best["smart"] / best["temperament"]


def quarry_speeds(scenario: Scenario, tactics: str) -> Counter[object]:
    speeds: Counter[object] = Counter()
    for seed in range(STORIES):
        chase = hotfoot.start(scenario, seed=seed, automatic=["all"], tactics=tactics)
        events = [event for step in chase.history.steps for event in step.events]
        for facts in (event.facts for event in events if event.kind == "declared"):
            who = chase.rulebook.narrator(chase.state).named(facts)["who"]
            speeds[facts["speed"]] += any(
                role.name == who and role.side == "quarry" for role in chase.cast
            )
    return speeds


def main() -> None:
    runs = int(sys.argv[1]) if sys.argv[1:] else 20_000
    examples = {path.stem: hotfoot.load_scenario(path) for path in scenarios.examples()}
    print(f"{'':<12}", *[f"{'quarry wins':^26}", f"{'pursuers win':^26}"], "  speed")
    print(f"{'':<12}", *[f"{name:>8}" for name in TEMPERAMENTS * 2], "  ratio")
    for name, scenario in examples.items():
        each = [all_of(scenario, temperament) for temperament in TEMPERAMENTS]
        shares = [f"{wins(one, place, runs):>8.1%}" for place in (0, 1) for one in each]
        print(f"{name:<12}", *shares, f"{speed_against_smart(scenario, runs):>7.2f}", flush=True)
    print("\nThe quarry's speeds in the hazards examples, against smart pursuers")
    for temperament in TEMPERAMENTS:
        speeds: Counter[object] = Counter()
        for scenario in (one for one in examples.values() if one.rules == "hazards"):
            speeds += quarry_speeds(all_of(scenario, temperament), PAIRS[0])
        shares = [f"{speed}: {speeds[speed] / speeds.total():>4.0%}" for speed in range(1, 6)]
        print(f"{temperament:<12}", *shares, sep="   ", flush=True)


if __name__ == "__main__":
    main()
