"""hotfoot serve"""

import os
from pathlib import Path
from typing import Annotated

import typer

Port = Annotated[
    int,
    typer.Option(
        metavar="N",
        min=0,
        max=65535,
        envvar=["HOTFOOT_PORT", "PORT"],
        help="0 takes any free port.",
    ),
]
Lan = Annotated[bool, typer.Option("--lan", help="Let phones on this network join.")]
PublicUrl = Annotated[
    str,
    typer.Option(
        metavar="URL",
        envvar="HOTFOOT_PUBLIC_URL",
        help="The address that visitors use, behind an HTTPS proxy or tunnel.",
    ),
]
Address = Annotated[
    str,
    typer.Option(
        "--host", metavar="ADDRESS", envvar="HOTFOOT_HOST", help="Listen here, as in 0.0.0.0."
    ),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")]
Data = Annotated[Path | None, typer.Option(metavar="DIR", help="Where chases are kept.")]

DEFAULT_PORT = 8470


def serve(
    port: Port = DEFAULT_PORT,
    lan: Lan = False,
    public_url: PublicUrl = "",
    host: Address = "",
    no_browser: NoBrowser = False,
    data: Data = None,
) -> None:
    """Open the web table. This is also what `hotfoot` alone does."""
    from hotfoot.files.disk import data_folder
    from hotfoot.web import server

    hosting = server.Hosting(public_url, host, os.environ.get(server.KEY_VARIABLE, ""))
    server.serve(data or data_folder(), port, lan=lan, browser=not no_browser, hosting=hosting)
