"""hotfoot balance"""

from pathlib import Path
from typing import Annotated

import typer

from hotfoot.cli.options import Json, ScenarioArgument, Seed, Tactics


def balance(
    source: ScenarioArgument,
    caught: Annotated[
        float,
        typer.Option(
            metavar="P",
            help="The chance of capture, from 0 to 1; in a race, that the first racer loses.",
        ),
    ],
    rounds: Annotated[
        float | None,
        typer.Option(metavar="N", help="The mean length; by default, about the scene's own."),
    ] = None,
    lock: Annotated[
        list[str] | None,
        typer.Option(metavar="PART", help="Leave the scene, place or opposition as it is."),
    ] = None,
    catching: Annotated[
        str, typer.Option(metavar="WHOM", help="What counts as caught: all, or anyone.")
    ] = "all",
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write the changed scenario."),
    ] = None,
    way: Annotated[
        int, typer.Option(metavar="N", min=1, max=3, help="Which of the ways -o writes.")
    ] = 1,
    seed: Seed = None,
    tactics: Tactics = None,
    as_json: Json = False,
) -> None:
    """Find small changes that give a scene these odds and this length."""
    import json

    from hotfoot.cli.terminal.reports import progress_bar
    from hotfoot.cli.terminal.screen import Screen
    from hotfoot.engine.rulebook import DEFAULT_TACTICS
    from hotfoot.engine.story import count
    from hotfoot.errors import BadInput
    from hotfoot.files.disk import write_bytes
    from hotfoot.odds import balancing
    from hotfoot.odds.varying import varied
    from hotfoot.scenario_file import as_toml
    from hotfoot.scenarios import load_scenario

    scenario = load_scenario(source)
    with progress_bar("Trying scenes", 1) as progress:
        found = balancing.balance(
            scenario,
            caught,
            rounds=rounds,
            locked=[part for given in lock or () for part in given.split(",")],
            catching=catching,
            seed=seed or 0,
            tactics=tactics or DEFAULT_TACTICS,
            progress=progress,
        )
    if output:
        if way > len(found.ways):
            raise BadInput(f"way: it found {count(len(found.ways), 'way')}, so there is no {way}")
        write_bytes(output, as_toml(varied(scenario, found.ways[way - 1].settings)).encode())
    if as_json:
        print(json.dumps(found.to_json(), indent=2))
        return
    screen = Screen()
    screen.say(found.heading, "bold")
    for number, one in enumerate(found.ways, 1):
        screen.say()
        for place, change in enumerate(one.changes or ["As it stands"]):
            screen.say(f"{'' if place else f'{number}.':<3}{change}")
        screen.say(f"   {one.summary}", "dim")
    if output:
        screen.say(f"\nWrote way {way} to {output}.")
