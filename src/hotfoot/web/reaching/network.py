"""Listening on the network as well as on this computer."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ipaddress import ip_address

import ifaddr
import uvicorn

from hotfoot.hosting.refusals import Conflict
from hotfoot.web.http.reach import Reach


class Network:
    def __init__(self, reach: Reach) -> None:
        self._reach = reach
        self.config: uvicorn.Config | None = None
        """That of the running server, which sets it."""
        self._serving: tuple[uvicorn.Server, asyncio.Task[None]] | None = None

    async def open(self) -> None:
        """Also looks for addresses anew, as is needed after joining another Wi-Fi."""
        reach, addresses = self._reach, lan_addresses()
        if not reach.listens_everywhere and self.config:
            if self._serving and addresses == reach.addresses:
                return
            await self.close()
            listeners = [*_listeners(addresses, self.config.port)]
            if not listeners:
                raise Conflict("This computer is on no network. Connect it to the Wi-Fi first.")
            addresses = [one.getsockname()[0] for one in listeners]
            server = _SecondServer(self.config)
            self._serving = server, asyncio.create_task(server.serve(listeners))
        reach.on_network, reach.addresses = True, addresses

    async def close(self) -> None:
        self._reach.on_network = False
        serving, self._serving = self._serving, None
        if serving:
            serving[0].should_exit = True
            await serving[1]


class _SecondServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """They are the first server's."""
        yield


def listen(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    listener = socket.create_server((address, port), family=family)
    # Connections inherit this. Without it a small reply can wait 40 ms for the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _listeners(addresses: list[str], port: int) -> Iterator[socket.socket]:
    for address in addresses:
        with suppress(OSError):  # As for an adapter that is switched off.
            yield listen(address, port)


def lan_addresses() -> list[str]:
    """This computer's addresses, the likeliest to be the home network's first."""
    found = [
        ip_address(ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [str(one) for one in found if not (one.is_loopback or one.is_link_local)]
    return sorted(
        usable, key=lambda one: (not one.startswith("192.168."), not one.startswith("10."))
    )
