"""Fits the figures in a rulebook's `tactics/weights.py`, and fails if that file holds any others.

Each step nudges all the figures at random, plays a scene with the nudges and with their opposites,
and moves towards whichever did better. It is seeded, so it always prints the same figures.
"""

import argparse
import sys
from dataclasses import dataclass
from importlib import import_module
from random import Random

from scenes import random_scene

import hotfoot
from hotfoot import rulebooks, scenarios
from hotfoot.engine.chance import Generator
from hotfoot.engine.simulating import SimulatingTable, tally
from hotfoot.engine.table import CAUGHT, ESCAPED, BothSides, State, Tactics

GUESSES = {
    "hazards": {
        **dict.fromkeys(["quarry_wear", "pursuers_wear", "left_behind"], 700),
        # The fit is slow to move this one, since it matters only in the few chases that go on long.
        "rival_wear": 1500,
        **dict.fromkeys(["with_destination", "unslowed"], 500),
        **dict.fromkeys(["scene_change", "stalemate", "sprint"], 150),
        **dict.fromkeys(["quarry_card", "pursuers_card", "favour"], 50),
        "spare_card": 20,
    },
    "trumps": {
        **dict.fromkeys(["good_diamond", "close_diamond", "reserve", "dearer"], 6),
        **dict.fromkeys(["to_capture", "likely"], 10),
        **dict.fromkeys(["to_stay_in", "to_gain", "to_match"], 3),
    },
}
MOST = dict.fromkeys(["scene_change", "stalemate", "sprint", "unslowed"], 1000) | {"likely": 20}
"""These stand for chances."""
STEPS = {"hazards": 6_000, "trumps": 6_000}
SCENES = 300
RUNS = 120
NUDGE = 1.4
RATE = 0.1
SMART_RIVALS = 0.2
ROUND_COSTS = {"hazards": (0.002, 0.01), "trumps": (0, 0)}
"""Of a win, against a plain rival and a smart one. Two wary sides can drag a chase out."""
CAUTION = 4
"""A match counts so much more if smart did worse than plain, and so much less if not.
A fit to the average wins most scenes by more, and loses a few."""

Figures = dict[str, float]


def rounded(figures: Figures) -> dict[str, int]:
    return {name: round(min(x, MOST.get(name, x))) for name, x in figures.items()}


@dataclass(frozen=True)
class Match:
    opening: State
    side: str
    rival: Tactics
    round_cost: float
    seed: int


class Fit:
    def __init__(self, rules: str) -> None:
        self.rules, self.rulebook = rules, rulebooks.rulebook(rules)
        self.plain, self.smart, self.weights = (
            import_module(f"hotfoot.rulebooks.{rules}.tactics.{name}")
            for name in ("plain", "smart", "weights")
        )

    def openings(self) -> list[State]:
        """Each example comes up as often as twenty of the random scenes."""
        examples = [hotfoot.load_scenario(path.stem) for path in scenarios.examples()]
        scenes = [one for one in examples if one.rules == self.rules] * 20
        scenes += [random_scene(self.rules, seed) for seed in range(SCENES)]
        return [self.rulebook.opening(scene) for scene in scenes]

    def tactics(self, figures: Figures, rival_is_smart: bool) -> Tactics:
        told = {"wary": rival_is_smart} if self.rules == "hazards" else {}
        return self.smart.Smart(self.weights.Weights(rounded(figures)), **told)

    def score(self, ours: Tactics, match: Match) -> float:
        sides = [ours, match.rival]
        both = BothSides(*(sides if match.side == "quarry" else reversed(sides)))
        table = SimulatingTable(match.opening, [], both, Generator(str(match.seed)))
        total = 0.0
        for (outcome, _, rounds), chases in tally(table, self.rulebook.play_round, 0, RUNS).items():
            won = outcome == (ESCAPED if match.side == "quarry" else CAUGHT)
            total += chases * (won - match.round_cost * rounds)
        return total / RUNS

    def fitted(self) -> dict[str, int]:
        """The average over the second half of the steps."""
        rng, openings, steps = Random(1), self.openings(), STEPS[self.rules]
        figures: Figures = dict(GUESSES[self.rules])
        totals = dict.fromkeys(figures, 0.0)
        for step in range(steps):
            is_smart = rng.random() < SMART_RIVALS
            rival = self.tactics(figures, True) if is_smart else self.plain.Plain()
            opening, side = rng.choice(openings), "quarry" if rng.random() < 0.5 else "pursuers"
            match = Match(opening, side, rival, ROUND_COSTS[self.rules][is_smart], step)
            signs = {name: rng.choice([-1, 1]) for name in figures}
            nudged = (
                {key: x * NUDGE if signs[key] == way else x / NUDGE for key, x in figures.items()}
                for way in (1, -1)
            )
            one, other = (self.score(self.tactics(each, is_smart), match) for each in nudged)
            stride = RATE * (one - other)
            if self.rules == "trumps" or not is_smart:
                plain = self.score(self.plain.Plain(), match)
                stride *= CAUTION if one + other < 2 * plain else 1 / CAUTION
            for name in figures:
                figures[name] *= 1 + stride * signs[name]
                totals[name] += figures[name] * (step >= steps // 2)
        return rounded({name: total / (steps // 2) for name, total in totals.items()})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=GUESSES)
    fit = Fit(parser.parse_args().rules)
    figures = fit.fitted()
    print(figures)
    sys.exit(figures != fit.weights.FITTED)


if __name__ == "__main__":
    main()
