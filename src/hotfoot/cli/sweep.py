"""hotfoot sweep"""

import re
from collections.abc import Sequence
from typing import Annotated

import typer

from hotfoot.cli.options import Csv, Jobs, Json, Plot, Runs, ScenarioArgument, Seed, Tactics
from hotfoot.errors import BadInput, quoted


def sweep(
    source: ScenarioArgument,
    vary: Annotated[
        list[str],
        typer.Argument(
            metavar="SETTING=VALUES...",
            help="One or two, as in range=3..9, Marshal.skill=2d8,3d8, Fence.tn=3..6 or "
            "place=bazaar,canals.md.",
        ),
    ],
    runs: Runs = 5000,
    seed: Seed = None,
    tactics: Tactics = None,
    jobs: Jobs = None,
    csv: Csv = None,
    plot: Plot = None,
    as_json: Json = False,
) -> None:
    """Tell the odds across the values of one or two settings."""
    import json
    from math import prod

    from hotfoot.cli.terminal.designing import show_sweep
    from hotfoot.cli.terminal.reports import method, progress_bar
    from hotfoot.engine.rulebook import DEFAULT_TACTICS
    from hotfoot.files.disk import write_bytes
    from hotfoot.files.tables import as_csv
    from hotfoot.odds import sweeping
    from hotfoot.odds.workers import cores
    from hotfoot.scenarios import load_scenario

    scenario, tactics = load_scenario(source), tactics or DEFAULT_TACTICS
    settings = _read_settings(vary)
    if plot:
        from hotfoot.odds import plots

        plots.check_format(plot)
    with progress_bar("Chasing", runs * prod(map(len, settings.values()))) as progress:
        swept = sweeping.sweep(
            scenario,
            settings,
            runs=runs,
            seed=seed,
            tactics=tactics,
            jobs=jobs or cores(),
            progress=progress,
        )
    title, how = scenario.title or source, method(runs, tactics) + " in each"
    if as_json:
        cells = [
            {"settings": dict(zip(settings, cell, strict=True)), **odds.to_json()}
            for cell, odds in swept.items()
        ]
        print(json.dumps(cells, indent=2))
    else:
        show_sweep(title, how, list(settings), swept)
    for setting in sweeping.without_effect(list(settings), swept):
        typer.echo(f"{setting} made no difference to any of these chases.", err=True)
    if csv:
        write_bytes(csv, as_csv(sweeping.as_rows(list(settings), swept)))
    if plot:
        plots.plot_sweep(plot, title, how, list(settings), swept)


def _read_settings(vary: list[str]) -> dict[str, Sequence[object]]:
    settings: dict[str, Sequence[object]] = {}
    for setting, values in map(_read_setting, vary):
        if setting in settings:
            raise BadInput(f"{quoted(setting)} is given twice; give all its values at once")
        settings[setting] = values
    return settings


def _read_setting(written: str) -> tuple[str, Sequence[object]]:
    setting, _, values = (part.strip() for part in written.partition("="))
    if not setting or not values:
        raise BadInput(f"{quoted(written)} is not SETTING=VALUES, as in range=3..9 or range=3,6,9")
    if span := re.fullmatch(r"(-?\d{1,9})\s*\.\.\s*(-?\d{1,9})(?::([1-9]\d{0,8}))?", values):
        return setting, range(int(span[1]), int(span[2]) + 1, int(span[3] or 1))
    words = [word.strip() for word in values.split(",")]
    return setting, [int(word) if re.fullmatch(r"-?\d{1,9}", word) else word for word in words]
