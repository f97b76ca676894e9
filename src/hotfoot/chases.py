"""Starting a chase, playing it again, and opening a saved one, in any rulebook."""

import secrets
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from hotfoot import format_1, rulebooks
from hotfoot.engine import record
from hotfoot.engine.chase import Chase
from hotfoot.engine.controls import Whom
from hotfoot.engine.record import Record, Step
from hotfoot.engine.rulebook import DEFAULT_TACTICS
from hotfoot.engine.scenario import Scenario
from hotfoot.engine.schema import validate
from hotfoot.errors import BadInput
from hotfoot.files.disk import decode, read_bytes
from hotfoot.scenarios import stored_scenario


def start(
    scenario: Scenario,
    *,
    seed: int | None = None,
    automatic: Iterable[str] = (),
    typed: Iterable[str] = (),
    paused: Iterable[str] = (),
    tactics: str = DEFAULT_TACTICS,
    rollouts: bool = False,
) -> Chase:
    """Begin a chase, and play it up to the first question for a person."""
    fresh = Record(
        hotfoot=record.FORMAT,
        seed=secrets.randbits(48) if seed is None else seed,
        scenario=scenario.to_keys(),
        log=[],
    )
    chase = Chase(rulebooks.rulebook(scenario.rules), scenario, fresh)
    chase.configure(
        automatic=automatic, typed=typed, paused=paused, tactics=tactics, rollouts=rollouts
    )
    return chase


def with_course_dealt(scenario: Scenario, seed: int | None = None) -> Scenario:
    """A course that would be dealt from the place is dealt now, and written into the scenario."""
    chase = start(scenario, seed=seed)
    course = chase.rulebook.written_out(scenario, chase.state)
    return stored_scenario(scenario.to_keys() | course, "The course") if course else scenario


def rematch(chase: Chase, seated: Collection[int] = ()) -> Chase:
    """The same scenario afresh, played in the same way.

    Of those whom the Master added, it has the heroes still there and anyone who has a player.
    """
    scenario = chase.scenario
    for id, role in enumerate(chase.cast):
        if role.listing and (id in seated or (role.hero and role.present)):
            among, keys = role.listing
            written = scenario.to_keys()
            with suppress(BadInput):  # As when a list is full. The rest can still play.
                scenario = stored_scenario(written | {among: [*written[among], keys]}, "Rematch")
    seed = secrets.randbits(48)
    fresh = Record(hotfoot=record.FORMAT, seed=seed, scenario=scenario.to_keys(), log=[])
    again = Chase(chase.rulebook, scenario, fresh)
    again.set_controls(**dict(chase.history.controls.renumbered(ids_in(again, chase))))
    again.play_on()
    return again


def ids_in(again: Chase, earlier: Chase) -> dict[int, int]:
    """The id that each character of the earlier chase has in its rematch, if they are in it."""
    ids = {role.name: id for id, role in enumerate(again.cast)}
    return {id: ids[role.name] for id, role in enumerate(earlier.cast) if role.name in ids}


def resume(path: str | Path) -> Chase:
    """Open a saved chase where it was left."""
    return parse_chase(read_bytes(Path(path), record.MAX_BYTES), str(path))


def is_save(path: Path) -> bool:
    """Saves are JSON, and no TOML file opens with a brace."""
    data = read_bytes(path, record.MAX_BYTES)
    return data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{")


def parse_chase(data: bytes, source: str) -> Chase:
    record.check_size(data, source)
    chase = open_save(record.read_save(decode(data, source), source), source)
    chase.set_controls(tapped=Whom())  # That is for players' phones, which no file brings along.
    return chase


def open_save(data: dict[str, Any], source: str) -> Chase:
    damaged = f"{source}: damaged save"
    old = data["hotfoot"] == 1
    saved = validate(format_1.Record, data, damaged) if old else validate(Record, data, damaged)
    scenario = stored_scenario(saved.scenario, f"{damaged}: scenario")
    rulebook = rulebooks.rulebook(scenario.rules)
    try:
        if isinstance(saved, format_1.Record):
            saved = format_1.upgrade(saved, rulebook, scenario)
        chase = Chase(rulebook, scenario, saved)
        chase.history.this_round()
        # Undo and redo can reach any step, so damage anywhere is reported now and not mid-game.
        steps = [entry for entry in saved.log if isinstance(entry, Step)]
        chase.tell(steps)
        for step in steps:
            if step.checkpoint:
                chase.rulebook.board(chase.state_at(step.checkpoint), ())
    except (BadInput, ValueError, LookupError, TypeError, AttributeError, ArithmeticError) as error:
        cause = str(error).partition("\n")[0][:200]
        raise BadInput(f"{damaged}: log: {cause}") from None
    return chase
