"""hotfoot serve"""

import os
from pathlib import Path
from typing import Annotated

import typer

from hotfoot.errors import BadInput, quoted

DEFAULT_PORT = 8470

Port = Annotated[
    int | None,
    typer.Option(metavar="N", min=0, max=65535, help=f"Usually {DEFAULT_PORT}. 0 takes any free."),
]
Lan = Annotated[bool, typer.Option("--lan", help="Let phones on this network join.")]
PublicUrl = Annotated[
    str, typer.Option(metavar="URL", help="The address that visitors use, behind an HTTPS proxy.")
]
Address = Annotated[str, typer.Option("--host", metavar="ADDRESS", help="Where to listen.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")]
Data = Annotated[Path | None, typer.Option(metavar="DIR", help="Where chases are kept.")]


def serve(
    port: Port = None,
    lan: Lan = False,
    public_url: PublicUrl = "",
    host: Address = "",
    no_browser: NoBrowser = False,
    data: Data = None,
) -> None:
    """Open the web table. This is also what `hotfoot` alone does."""
    from hotfoot.files.disk import data_folder
    from hotfoot.web import server

    # Not typer's `envvar`, which would beat a flag that comes before the word `serve`.
    given = os.environ.get
    hosting = server.Hosting(
        public_url or given("HOTFOOT_PUBLIC_URL", ""),
        host or given("HOTFOOT_HOST", ""),
        given(server.KEY_VARIABLE, ""),
    )
    port = _port_from_the_environment() if port is None else port
    server.serve(data or data_folder(), port, lan=lan, browser=not no_browser, hosting=hosting)


def _port_from_the_environment() -> int:
    name = "HOTFOOT_PORT" if os.environ.get("HOTFOOT_PORT") else "PORT"
    written = os.environ.get(name, "").strip() or str(DEFAULT_PORT)
    if not (written.isdecimal() and len(written) <= 5 and int(written) <= 65535):
        raise BadInput(f"{name} is {quoted(written)}, which is no port; give one with --port")
    return int(written)
