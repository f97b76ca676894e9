"""Simulation speed as ratios within one run, in CPU time on one core.

Run it with the compiled package installed. The interpreted figures come from the checkout's source.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

import hotfoot
from hotfoot import scenarios
from hotfoot.engine import is_compiled
from hotfoot.engine.rulebook import TACTICS
from hotfoot.odds.batches import Job, opening, play_batch

SOURCE = Path(__file__).parent.parent / "src"
EXAMPLES = [path.stem for path in scenarios.examples()]
SECONDS = 0.1
TURNS = 8

Player = Callable[[], int]
"""Plays for a while, and says how many games that was."""


def rate(play: Player) -> float:
    began, games = time.process_time(), 0
    while time.process_time() - began < SECONDS:
        games += play()
    return games / (time.process_time() - began)


def best_rates(*players: Player) -> list[float]:
    """Games a second. The players take turns, so that a slow spell spoils no ratio."""
    turns = [[rate(play) for play in players] for _ in range(TURNS)]
    return [max(rates) for rates in zip(*turns, strict=True)]


def chases(example: str, tactics: str) -> Player:
    job = Job(opening(hotfoot.load_scenario(example)), tactics)
    firsts = count(step=10_000)
    return lambda: play_batch(job, next(firsts), 10_000, SECONDS).total()


def pig_games() -> Player:
    import pyspiel

    game = pyspiel.load_game("pig")
    bots = [pyspiel.make_uniform_random_bot(player, player + 1) for player in range(2)]
    seeds = count()

    def play(games: int) -> int:
        for _ in range(games):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, next(seeds))
        return games

    return partial(play, 200)


def main() -> None:
    if sys.argv[1:] == ["--interpreted"]:
        assert not is_compiled()
        print(json.dumps(best_rates(*(chases(example, "plain") for example in EXAMPLES))))
        return
    if not is_compiled():
        sys.exit("Install the compiled package first: pip install .")
    environment = os.environ | {"PYTHONPATH": str(SOURCE)}
    command = [sys.executable, __file__, "--interpreted"]
    interpreted = json.loads(subprocess.check_output(command, env=environment))
    headings = ["plain/s", "/interpreted", "Pig/s", *(f"{name}/Pig" for name in TACTICS)]
    print(" " * 11, *(f"{heading:>15}" for heading in headings))
    for example, slow in zip(EXAMPLES, interpreted, strict=True):
        pig, *rates = best_rates(pig_games(), *(chases(example, name) for name in TACTICS))
        plain = rates[TACTICS.index("plain")]
        figures = [f"{plain:,.0f}", f"{plain / slow:.0f}x", f"{pig:,.0f}"]
        figures += [f"{rate / pig:.1f}x" for rate in rates]
        print(f"{example:<11}", *(f"{figure:>15}" for figure in figures))


if __name__ == "__main__":
    main()
