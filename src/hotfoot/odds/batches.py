"""The unit of simulating work, which any process or machine can play."""

import json
import threading
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from math import inf

from hotfoot import rulebooks, scenarios
from hotfoot.engine.chance import Generator
from hotfoot.engine.chase import Chase
from hotfoot.engine.record import FORMAT, LogEntry, Record, Step
from hotfoot.engine.rulebook import AnyRulebook
from hotfoot.engine.scenario import Keys, Scenario, without_pictures
from hotfoot.engine.simulating import Aside, SimulatingTable, tally
from hotfoot.engine.table import State, Table
from hotfoot.odds.interrupts import ctrl_c_held

Counts = Counter[tuple[str, str, int]]

_MOMENT = 0.001
"""In seconds. A run that takes less is quick."""


@dataclass(frozen=True)
class Job:
    """Run n of a job always ends the same way, however the runs are shared out."""

    position: str
    """A record, as JSON, of no more than the round to start from."""
    tactics: str
    seed: int = 0
    option: str = ""
    """The answer to give to the open prompt before the tactics take over."""
    effect: tuple[int, str] | None = None
    """A character's id, and the key of an effect that their idea has first."""


def opening(scenario: Scenario) -> str:
    return _as_position(scenario.to_keys(), [])


def position(chase: Chase, steps: int | None = None) -> str:
    """The chase as it stands, or as it stood after so many steps. The seed stays behind."""
    checkpoint, since = chase.history.this_round(steps)
    return _as_position(chase.record.scenario, [Step(type="step", checkpoint=checkpoint), *since])


def _as_position(scenario: Keys, log: list[LogEntry]) -> str:
    bare = without_pictures(scenario)
    return Record.model_construct(hotfoot=FORMAT, seed=0, scenario=bare, log=log).model_dump_json()


class _TooLong(Exception):
    pass


def play_batch(
    job: Job, first: int, runs: int, seconds: float = inf, patience: float = inf
) -> Counts:
    """Play the runs from `first` on, or as many as fit in so many seconds of processor time.

    So a busy machine makes a figure later, and not rougher. There is always one run, unless it
    is given up for taking longer than `patience`.
    """
    return play_runs(*_table_for(job, threading.get_ident()), first, runs, seconds, patience)


def play_runs(
    rulebook: AnyRulebook,
    table: SimulatingTable,
    first: int,
    runs: int,
    seconds: float,
    patience: float,
) -> Counts:
    """The same, for a table that this process has made."""
    began = time.thread_time()

    def watched_round(state: State, table: Table) -> None:
        let_ctrl_c_through()
        if time.thread_time() - began > patience:
            raise _TooLong
        rulebook.play_round(state, table)

    counts: Counts = Counter()
    played = 0
    with ctrl_c_held() as let_ctrl_c_through, suppress(_TooLong):
        while played < runs and (not played or time.thread_time() - began < seconds):
            # A coarse clock may show no time at all, so the pace is never taken for very fast.
            in_a_moment = int(played * _MOMENT / max(time.thread_time() - began, _MOMENT / 8))
            size = min(runs - played, max(1 + played // 2, in_a_moment), 2000)
            # Watching costs more than a usual round, so it ends once runs have proved quick.
            play_round = rulebook.play_round if in_a_moment else watched_round
            counts.update(tally(table, play_round, first + played, size))
            played += size
            let_ctrl_c_through()
    return counts


@lru_cache(maxsize=32)
def _scenario_from(keys: str) -> Scenario:
    """Every prompt of a chase has the same one, which takes as long to check as 1,000 runs."""
    return scenarios.stored_scenario(json.loads(keys), "scenario")


@lru_cache(maxsize=16)
def _table_for(job: Job, thread: int) -> tuple[AnyRulebook, SimulatingTable]:
    """Kept from batch to batch, with whatever its tactics have worked out. One for each thread."""
    record = Record.model_validate_json(job.position)
    scenario = _scenario_from(json.dumps(record.scenario))
    rulebook = rulebooks.rulebook(scenario.rules)
    chase = Chase(rulebook, scenario, record)
    state = chase.state_at(chase.history.this_round()[0]) if record.log else chase.state
    chosen = chase.prompt.find(job.option) if job.option and chase.prompt else None
    tape = chase.tape + (chosen.as_tape() if chosen else [])
    if job.effect:
        tape.append(Aside(partial(rulebook.ideas.apply, rulebook.edits, *job.effect)))
    tactics = rulebook.tactics_named(job.tactics)
    return rulebook, SimulatingTable(state, tape, tactics, Generator(str(job.seed)))
