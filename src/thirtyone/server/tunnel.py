"""A quick tunnel by Cloudflare's `cloudflared`, which lends this server a public address."""

import asyncio
import logging
import os
import re
import shutil
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from thirtyone.server import end_with_parent

Status = Literal["unused", "opening", "open", "interrupted", "failed", "dropped", "closed"]

OPENING_SECONDS = 40.0
NAME_SECONDS = 20.0
"""A new name takes a while to exist, and a resolver that is asked too soon says no for 30 minutes."""
# Its errors name api.trycloudflare.com. Only the tunnel's own address stands in a box.
_ADDRESS = re.compile(r"\|\s+(https://[a-z0-9-]+\.trycloudflare\.com)\s+\|")
_CONNECTED, _RETRYING = "Registered tunnel connection", "Retrying connection in"

log = logging.getLogger(__name__)


def find_cloudflared() -> str | None:
    return shutil.which("cloudflared")


class Tunnel:
    def __init__(self, listen: Callable[[], int], changed: Callable[[], None]) -> None:
        """`listen` gives the server a new port on loopback, which only the tunnel is told of."""
        self.status: Status = "unused"
        self.url: str | None = None
        self.port: int | None = None
        self._listen, self._changed = listen, changed
        self._running: asyncio.Task[None] | None = None

    def open(self) -> None:
        """One that has lost its connection gives way to a new one."""
        program = find_cloudflared()
        if program and self.status not in ("opening", "open"):
            self.close()
            self._running = asyncio.create_task(self._run(program))
            self._become("opening")
        else:
            self._changed()

    def close(self) -> None:
        if self._running and self._running.cancel():
            self._running = None
            self._become("closed")

    async def _run(self, program: str) -> None:
        self.port = self.port or self._listen()
        # Someone's own tunnels may have settings, and a quick tunnel must take up none of them.
        command = [program, "tunnel", "--config", os.devnull, "--no-autoupdate"]
        command += ["--protocol", "http2"]  # Its own choice is QUIC, and some networks block UDP.
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-I", end_with_parent.__file__),
            *(*command, "--url", f"http://127.0.0.1:{self.port}"),
            env={name: v for name, v in os.environ.items() if not name.startswith("TUNNEL_")},
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        assert process.stdin and process.stdout
        try:
            last_words = await self._follow(process.stdout)
            log.warning("The tunnel has ended. cloudflared last said: %r", last_words)
            self._become("failed" if self.status == "opening" else "dropped")
        finally:
            process.stdin.close()
            await process.wait()

    async def _follow(self, output: asyncio.StreamReader) -> str:
        """Until it ends, or has taken too long to open. Its last line is given back."""
        line, url = "", None
        try:
            async with asyncio.timeout(OPENING_SECONDS) as patience:
                async for data in output:
                    line = data.decode(errors="replace").strip()
                    if found := _ADDRESS.search(line):
                        url = found[1]
                    elif _CONNECTED in line and url:
                        if self.status == "opening":
                            patience.reschedule(asyncio.get_running_loop().time() + OPENING_SECONDS)
                            await _until_name_exists(url)
                        patience.reschedule(None)
                        self._become("open", url)
                    elif _RETRYING in line and self.status == "open":
                        self._become("interrupted", url)
        except TimeoutError:
            pass
        return line

    def _become(self, status: Status, url: str | None = None) -> None:
        self.status, self.url = status, url
        self._changed()


async def _until_name_exists(url: str) -> None:
    name, loop = url.removeprefix("https://"), asyncio.get_running_loop()
    await asyncio.sleep(NAME_SECONDS)
    while True:
        with suppress(socket.gaierror):
            await loop.getaddrinfo(name, None)
            return
        await asyncio.sleep(NAME_SECONDS / 4)
