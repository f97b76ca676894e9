"""Simulation speed against another install, as ratios within one run, and whether a seed agrees.

    pip install --no-deps --target OLD "hotfoot @ git+file://$PWD@COMMIT"
    python benchmarks/against_release.py OLD

Run it with the compiled package installed. Both sides play in turns, in CPU time on one core,
and each figure is the median of the turns' ratios. The tactics are `plain`, which never change.
"""

import os
import subprocess
import sys
import time
from functools import cache
from statistics import median

import hotfoot
from hotfoot.engine import is_compiled
from hotfoot.odds.batches import Job, opening, play_batch

EXAMPLES = "alley canyon ferry getaway smokestacks guards tomb market smugglers"
RUNS = 2000
TURNS = 60


@cache
def opening_of(example: str) -> str:
    return opening(hotfoot.load_scenario(example))


def serve() -> None:
    """Play a batch for each line that is read, and say how long it took and how it ended."""
    assert is_compiled()
    for line in sys.stdin:
        example, turn = line.split()
        job = Job(opening_of(example), "plain")
        began = time.process_time()
        counts = play_batch(job, int(turn) * RUNS, RUNS)
        print(time.process_time() - began, sorted(counts.items()), flush=True)


def main(old: str) -> None:
    command, pipe = [sys.executable, __file__], subprocess.PIPE
    players = [
        subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, bufsize=1, env=environment)
        for environment in (os.environ | {"PYTHONPATH": old}, os.environ)
    ]

    def play(player: subprocess.Popen[str], request: str) -> tuple[float, str]:
        print(request, file=player.stdin)
        seconds, _, counts = player.stdout.readline().partition(" ")
        return float(seconds), counts

    print(f"{'':<12} {'speed':>6}  same odds")
    for example in EXAMPLES.split():
        turns = [[play(one, f"{example} {n}") for one in players] for n in range(TURNS)]
        ratio = median(was[0] / now[0] for was, now in turns)
        same = all(was[1] == now[1] for was, now in turns)
        print(f"{example:<12} {ratio:>5.2f}x  {'yes' if same else 'NO'}")
    for player in players:
        player.communicate()


if __name__ == "__main__":
    main(sys.argv[1]) if sys.argv[1:] else serve()
