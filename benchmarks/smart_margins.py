"""By how many points `smart` beats `plain`, on either side, against a `plain` opponent.

It prints the tables of docs/smart.md, and fails if `smart` is ever more than 2 points worse.
"""

import argparse
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from math import sqrt
from statistics import mean

from scenes import RULEBOOKS, random_scene

import hotfoot
from hotfoot import rulebooks, scenarios
from hotfoot.engine.scenario import Scenario
from hotfoot.engine.table import CAUGHT, ESCAPED, SPLIT
from hotfoot.errors import BadInput
from hotfoot.odds.exact import exact_odds
from hotfoot.odds.report import Odds

HELD_OUT = 60_000
"""The first seed that no tactics were fitted or tuned to."""
WORST_ALLOWED = -2.0
EXACT = 0
STAGES = (1_000, 4_000, 16_000, EXACT, 64_000, 256_000)
"""Runs. A margin goes on to the next only while it may be on either side of the worst allowed."""
EXAMPLE_RUNS = 40_000
SIDES = {"quarry": "smart/plain", "pursuers": "plain/smart"}
"""In a race, the first racer listed and the second."""

OddsOf = Callable[[str, int], Odds | None]


@dataclass(frozen=True, order=True)
class Margin:
    points: float
    error: float
    plain: float

    def is_settled(self) -> bool:
        return abs(self.points - WORST_ALLOWED) >= 3 * self.error


def odds_of(scenario: Scenario, tactics: str, runs: int) -> Odds | None:
    if runs != EXACT:
        return hotfoot.simulate(scenario, runs=runs, seed=1, tactics=tactics)
    with suppress(BadInput):
        return exact_odds(scenario, tactics=tactics)
    return None


def victories(scenario: Scenario, side: str) -> list[str]:
    """None for the second of three racers, since the third would be `smart` as well."""
    outcomes = [*rulebooks.rulebook(scenario.rules).outcomes(scenario)]
    first, *rest = [ESCAPED, CAUGHT] if CAUGHT in outcomes else outcomes
    rivals = [one for one in rest if one != "nobody"]
    if side == "quarry":
        return [first]
    return rivals if len(rivals) == 1 else []


def margin(plain: Odds, smart: Odds, won: list[str], split: float = 0) -> Margin:
    """`split` is how much of a win it is when some of the quarry are caught."""
    before, after = (
        sum(odds.chance_of(one).p for one in won) + split * odds.chance_of(SPLIT).p
        for odds in (plain, smart)
    )
    variance = 0 if plain.exact else (before * (1 - before) + after * (1 - after)) / plain.runs
    return Margin(100 * (after - before), 100 * sqrt(max(0, variance)), 100 * before)


def settled_margin(odds: OddsOf, tactics: str, won: list[str]) -> Margin:
    """The worse of the margins with a split as no win and as half of one."""
    for runs in STAGES:
        if (plain := odds("plain", runs)) and (smart := odds(tactics, runs)):
            margins = [margin(plain, smart, won, split) for split in (0, 0.5)]
            if all(one.is_settled() for one in margins):
                break
    return min(margins)


def check(rules: str, seeds: range) -> bool:
    margins: dict[str, list[tuple[Margin, int]]] = {side: [] for side in SIDES}
    for seed in seeds:
        scene = random_scene(rules, seed)
        odds = cache(partial(odds_of, scene))
        for side, tactics in SIDES.items():
            if won := victories(scene, side):
                margins[side].append((settled_margin(odds, tactics, won), seed))
    failures = 0
    for side, found in margins.items():
        worst, seed = min(found)
        failed = sum(one.points < WORST_ALLOWED for one, _ in found)
        failures += failed
        cells = [
            f"{mean(one.points for one, _ in found):+.1f}",
            f"{worst.points:+.1f} ± {2 * worst.error:.1f} (seed {seed})",
            failed,
        ]
        print(f"| `{rules}` | {side} |", *(f"{cell} |" for cell in cells), flush=True)
    return not failures


def print_examples(books: list[str]) -> None:
    print(
        "| example | quarry wins, `plain` | `smart` gains | pursuers win, `plain` | `smart` gains |"
    )
    print("|---|--:|--:|--:|--:|")
    for path in scenarios.examples():
        example = hotfoot.load_scenario(path.stem)
        if example.rules in books:
            odds = cache(partial(hotfoot.simulate, example, runs=EXAMPLE_RUNS, seed=1))
            found = [
                margin(odds(tactics="plain"), odds(tactics=tactics), victories(example, side))
                for side, tactics in SIDES.items()
            ]
            cells = (f"{one.plain:.1f}% | {one.points:+.1f} |" for one in found)
            print(f"| `{path.stem}` |", *cells, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=[*RULEBOOKS])
    parser.add_argument("--first", type=int, default=HELD_OUT, help="the first scene's seed")
    parser.add_argument("--scenes", type=int, default=100, help="for each rulebook")
    asked = parser.parse_args()
    print_examples(asked.rules)
    print("\n| rulebook | side | mean gain | worst | over 2 points worse |\n|---|---|--:|--:|--:|")
    seeds = range(asked.first, asked.first + asked.scenes)
    sound = [check(rules, seeds) for rules in asked.rules]
    sys.exit(not all(sound))


if __name__ == "__main__":
    main()
