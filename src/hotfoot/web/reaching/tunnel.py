"""A quick tunnel from Cloudflare, by their program `cloudflared`."""

import asyncio
import re
import shutil
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from hotfoot.files.disk import cause
from hotfoot.hosting.refusals import Conflict
from hotfoot.web.http.reach import Reach

PROGRAM: Final = "cloudflared"
PATIENCE: Final = 40
# An error names the service that hands the addresses out, which is no tunnel.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")


class Tunnel:
    def __init__(self, reach: Reach, on_ending: Callable[[], None]) -> None:
        self._on_ending = on_ending
        self._reach = reach
        self._running: tuple[Process, asyncio.Task[None]] | None = None
        self.trouble = ""
        """Why it last failed or ended by itself."""

    @property
    def is_installed(self) -> bool:
        return shutil.which(PROGRAM) is not None

    async def open(self) -> None:
        if self._reach.tunnel_url:
            return
        if not (program := shutil.which(PROGRAM)):
            raise Conflict(f"This needs the free program {PROGRAM}, which is not installed.")
        self._reach.tunnelling, self.trouble = True, ""
        command = [program, "tunnel", "--no-autoupdate", "--url", self._reach.local_url]
        try:
            process = await asyncio.create_subprocess_exec(
                *command, stdin=DEVNULL, stdout=DEVNULL, stderr=PIPE
            )
        except OSError as error:
            self._reach.tunnelling = False
            raise Conflict(f"{PROGRAM} cannot be started: {cause(error)}") from None
        settled = asyncio.Event()
        self._running = process, asyncio.create_task(self._follow(process, settled))
        with suppress(TimeoutError):
            await asyncio.wait_for(settled.wait(), PATIENCE)
        if not self._reach.tunnel_url:
            trouble = self.trouble or f"{PROGRAM} gave no address in {PATIENCE} seconds."
            await self.close()
            raise Conflict(f"{trouble} Check that this computer is online, and try again.")

    async def close(self) -> None:
        running, self._running = self._running, None
        if running:
            # Asked politely, it would wait half a minute for the screens to leave.
            with suppress(ProcessLookupError):
                running[0].kill()
            await running[1]
        self.trouble = ""

    async def _follow(self, process: Process, settled: asyncio.Event) -> None:
        """Its later lines may hold players' links, so they are read and thrown away."""
        assert process.stderr
        said = ""
        while chunk := await process.stderr.read(4096):
            if not settled.is_set():
                said = (said + chunk.decode(errors="replace"))[-8192:]
                if found := _ADDRESS.search(said):
                    self._reach.tunnel_url, said = found[0], ""
                    settled.set()
        await process.wait()
        self._reach.tunnel_url, self._reach.tunnelling = "", False
        last = said.strip().splitlines()[-1:]
        self.trouble = f"{PROGRAM} has stopped" + (f", saying: “{last[0][:200]}”" if last else ".")
        settled.set()
        self._on_ending()
