"""hotfoot play"""

from pathlib import Path
from typing import Annotated

import typer

from hotfoot.cli.options import Seed, Tactics


def play(
    source: Annotated[
        str,
        typer.Argument(
            metavar="SCENARIO", help="A scenario file, an example's name, or a save to resume."
        ),
    ],
    seed: Seed = None,
    auto: Annotated[bool, typer.Option("--auto", help="Play every side and ask nothing.")] = False,
    automatic: Annotated[
        list[str] | None,
        typer.Option(metavar="SIDE", help="Let the program play this side. May be repeated."),
    ] = None,
    typed: Annotated[bool, typer.Option("--typed", help="Type in real dice and cards.")] = False,
    tactics: Tactics = None,
    odds: Annotated[bool, typer.Option(help="Show the live odds under each question.")] = True,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to save after every answer.")
    ] = None,
) -> None:
    """Run a chase in the terminal, or resume a saved one."""
    from hotfoot import chases, scenarios
    from hotfoot.cli.terminal import saves
    from hotfoot.cli.terminal.game import Game
    from hotfoot.engine.rulebook import TABLE_TACTICS
    from hotfoot.errors import BadInput

    path = scenarios.locate(source)
    sides = ["all"] if auto else automatic
    real_cards = [] if auto else ["all"] if typed else None
    if chases.is_save(path):
        if seed is not None:
            raise BadInput(f"{path}: --seed: a saved chase keeps the seed it began with")
        chase = chases.resume(path)
        notice = chase.notice
        if sides or typed or tactics:
            paused: list[str] | None = [] if auto else None
            chase.configure(automatic=sides, typed=real_cards, paused=paused, tactics=tactics)
        destination: Path | None = saves.make_room(save, resuming=path) if save else path
    else:
        chase = chases.start(
            scenarios.load_scenario(path),
            seed=seed,
            automatic=sides or (),
            typed=real_cards or (),
            tactics=tactics or TABLE_TACTICS,
            rollouts=True,
        )
        notice = "\n".join(chase.rulebook.warnings(chase.scenario))
        destination = saves.make_room(save) if save else None if auto else saves.new_path(path.stem)
    Game(chase, destination, odds_shown=odds).run(notice, asking=not auto)
