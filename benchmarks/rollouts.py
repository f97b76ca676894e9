"""What rollouts gain over the quick `smart` tactics, and what they add to the time of an answer.

One side is automatic, and a person leaves each choice of the other to the quick tactics. Wherever
the rollouts overrule those tactics, fresh runs measure what that did to the side's chances. The
sum of those gains has the same mean as the gain in chases won, and far less noise.

python benchmarks/rollouts.py [CHASES] [RULEBOOK ...]
"""

import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import fmean, quantiles

from scenes import RULEBOOKS, random_scene

import hotfoot
from hotfoot import rulebooks
from hotfoot.engine.chase import Chase
from hotfoot.engine.record import Record
from hotfoot.engine.scenario import Scenario
from hotfoot.odds.batches import Job, play_batch, position
from hotfoot.odds.forecast import share_won

RUNS = 4000
LONGEST = 150
"""Answers by the person, after which a chase is left."""


@dataclass
class Findings:
    gains: list[list[float]] = field(default_factory=list)
    """In each chase, of each choice that was overruled."""
    milliseconds: dict[bool, list[float]] = field(default_factory=lambda: {True: [], False: []})
    """Of each answer, with rollouts and without."""


def play(scenario: Scenario, seed: int, side: str, rollouts: bool, times: list[float]) -> Chase:
    chase = hotfoot.start(scenario, seed=seed, automatic=[side], rollouts=rollouts)
    for _ in range(LONGEST):
        if chase.over:
            break
        began = time.process_time()
        chase.answer("auto")
        times.append(1000 * (time.process_time() - began))
    return chase


def overruled(chase: Chase) -> Iterator[int]:
    """The place of each step at which the quick tactics would have answered otherwise."""
    for place, step in enumerate(chase.history.steps):
        if step.answer and step.answer.automatic and step.answer.key:
            record = Record.model_validate_json(position(chase, place))
            quick = Chase(chase.rulebook, chase.scenario, record)
            if quick.prompt and not quick.prompt.entry:
                before = len(quick.history.steps)
                quick.configure(automatic=["all"], paused=["all"])
                quick.answer("auto")
                usual = quick.history.steps[before].answer
                if usual and (usual.key, usual.arguments) != (
                    step.answer.key,
                    step.answer.arguments,
                ):
                    yield place


def chance(chase: Chase, steps: int, side: str) -> float:
    counts = play_batch(Job(position(chase, steps), "smart"), 0, RUNS)
    return share_won(chase.rulebook, chase.state, side, counts)


def measure(scenario: Scenario, seed: int, found: Findings) -> None:
    sides = hotfoot.start(scenario, paused=["all"]).sides
    side = sides[seed % min(2, len(sides))]
    play(scenario, seed, side, False, found.milliseconds[False])
    chase = play(scenario, seed, side, True, found.milliseconds[True])
    found.gains.append(
        [chance(chase, one + 1, side) - chance(chase, one, side) for one in overruled(chase)]
    )


def report(name: str, found: Findings) -> None:
    each = [gain for chase in found.gains for gain in chase]
    gain = 100 * fmean(map(sum, found.gains))
    times = [found.milliseconds[rollouts] for rollouts in (False, True)]
    costs = [
        f"{fmean(one):>5.1f} {quantiles(one, n=20)[-1]:>5.1f} {max(one):>5.0f}" for one in times
    ]
    worse = sum(gain < -0.02 for gain in each)
    print(f"{name:<20} {gain:>+5.1f} {len(each):>9} {worse:>6}", *costs, sep="   ", flush=True)


def main() -> None:
    chases = int(sys.argv[1]) if sys.argv[1:] else 40
    print(f"{'':<43}   {'ms without':^17}   {'ms with':^17}")
    print(
        f"{'':<20} {'gain':>5} {'overruled':>9} {'worse':>6}", *[" mean   p95   max"] * 2, sep="   "
    )
    for rules in sys.argv[2:] or RULEBOOKS:
        paths = sorted(rulebooks.rulebook(rules).examples.glob("*.toml"))
        found = Findings()
        for seed in range(chases):
            is_example = seed < chases // 2
            path = paths[seed // 2 % len(paths)]
            measure(
                hotfoot.load_scenario(path) if is_example else random_scene(rules, seed),
                seed,
                found,
            )
        report(rules, found)


if __name__ == "__main__":
    main()
