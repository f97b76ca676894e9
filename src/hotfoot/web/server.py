"""Listening, and saying where."""

import errno
import gc
import multiprocessing
import signal
import socket
import sys
import webbrowser
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Thread

import uvicorn
from fastapi import FastAPI

from hotfoot.errors import BadInput
from hotfoot.files.disk import cause
from hotfoot.hosting.host import Host
from hotfoot.web.app import create_app
from hotfoot.web.http.reach import Reach, public_url
from hotfoot.web.reaching import network

MAX_CONNECTIONS = 4000
KEY_VARIABLE = "HOTFOOT_KEY"
_LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Hosting:
    """What a server on the internet is told."""

    public_url: str = ""
    address: str = ""
    key: str = ""


def serve(
    folder: Path, port: int, *, lan: bool, browser: bool, hosting: Hosting | None = None
) -> None:
    hosting = hosting or Hosting()
    address = hosting.address or ("0.0.0.0" if lan else _LOOPBACK)
    reach = Reach(proxy_url=public_url(hosting.public_url))
    reach.listens_everywhere = address not in (_LOOPBACK, "localhost", "::1")
    reach.on_network = lan or (reach.listens_everywhere and not reach.proxy_url)
    reach.addresses = network.lan_addresses() if address in ("0.0.0.0", "::") else [address]
    _stop_tidily_on_signals()
    _allow_enough_files()
    host = Host(folder, hosting.key)
    with closing(host), _listen(address, port) as listener:
        port = listener.getsockname()[1]
        here = _LOOPBACK if address == "0.0.0.0" else f"[{address}]" if ":" in address else address
        reach.local_url = f"http://{here}:{port}"
        front = (reach.proxy_url or reach.local_url) + "/"
        _greet(front, reach, "$" + KEY_VARIABLE if hosting.key else host.master_key)
        if reach.proxy_url:
            print(f"The proxy should pass requests on to {reach.local_url}.")
        print(f"Chases are kept in {folder}. Press Ctrl-C to stop.", flush=True)
        host.odds_workers.start()
        if browser:
            link = f"{front}?key={host.master_key}" if reach.needs_key else front
            Thread(target=webbrowser.open, args=[link], daemon=True).start()
        # A full collection goes through every open chase's log, and all the tables wait for it.
        gc.set_threshold(20_000)
        try:
            _Server(create_app(host, reach), port).run([listener])
        finally:
            # Python would wait for work whose result nobody wants any more.
            for worker in multiprocessing.active_children():
                worker.terminate()


def _greet(front: str, reach: Reach, key: str) -> None:
    if reach.needs_key:
        print(f"Hotfoot is at {front}?key={key}")
        print("That link is the Master's; keep it to yourself. Players join by your invitation.")
    else:
        print(f"Hotfoot is at {front}")
        print("Only this computer can open it. To let players in, press Players during a chase.")


class _Server(uvicorn.Server):
    def __init__(self, app: FastAPI, port: int) -> None:
        config = uvicorn.Config(
            app,
            port=port,
            http=app.state.unknown.protocol(),
            ws="wsproto",
            ws_max_size=1024,
            ws_per_message_deflate=False,  # It would hold up the other tables.
            lifespan="off",
            log_level="error",  # A stranger can cause warnings at will.
            access_log=False,  # Addresses hold tokens.
            proxy_headers=False,
            limit_concurrency=MAX_CONNECTIONS,
            h11_max_incomplete_event_size=16_384,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self._state = app.state
        self._state.switches.network.config = config

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._state.host.stop_working()
        await self._state.switches.close()
        await super().shutdown(sockets)


def _stop_tidily_on_signals() -> None:
    def leave(*_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)  # A second must not cut the closing short.
        sys.exit()

    # uvicorn raises it again after stopping, which would kill us before the host is closed.
    signal.signal(signal.SIGTERM, leave)
    # The terminal was closed. Under nohup that is ignored, and stays so.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def _allow_enough_files() -> None:
    """Each connection is one, and macOS starts a program with room for 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * MAX_CONNECTIONS
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(wanted, hard)), hard))


def _listen(address: str, port: int) -> socket.socket:
    try:
        return network.listen(address, port)
    except OSError as error:
        if error.errno in (errno.EADDRINUSE, errno.EACCES):
            problem = "is in use" if error.errno == errno.EADDRINUSE else f"fails: {cause(error)}"
            raise BadInput(f"port {port} {problem}; choose another with --port") from None
        raise BadInput(f"--host: this computer cannot listen at {address!r}") from None
