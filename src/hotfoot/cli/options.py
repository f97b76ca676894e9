"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

ScenarioArgument = Annotated[
    str, typer.Argument(metavar="SCENARIO", help="A scenario file, or an example's name.")
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same result.")]
Tactics = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help="How the program plays: plain, smart or temperament, or two as QUARRY/PURSUERS.",
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
Runs = Annotated[int, typer.Option(metavar="N", help="How many chases to play.")]
Jobs = Annotated[
    int | None,
    typer.Option(
        metavar="N", min=1, max=256, help="The most processes to use; by default, every core."
    ),
]
Csv = Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a CSV file.")]
Plot = Annotated[Path | None, typer.Option(metavar="FILE", help="Also draw a PNG, SVG or PDF.")]
