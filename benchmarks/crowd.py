"""A real server on loopback, and tables of people who play at it over WebSockets. Linux only."""

import asyncio
import json
import os
import random
import re
import secrets
import subprocess
import sys
import urllib.request
from pathlib import Path
from time import perf_counter
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection, connect

Json = dict[str, Any]
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Server:
    """Run as if behind a proxy, so that each table can come from an address of its own."""

    def __init__(self, data: Path | str, port: int = 0) -> None:
        flags = ["--data", str(data), "--port", str(port), "--public-url", "http://localhost"]
        command = [sys.executable, "-m", "thirtyone", "serve", *flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        assert self.process.stdout
        self.port = int(re.findall(r"127\.0\.0\.1:(\d+)", self.process.stdout.readline())[0])

    def ask(
        self, path: str, body: Json | None = None, address: str = "127.0.0.1", token: str = ""
    ) -> Json:
        data = body and json.dumps(body).encode()
        url = f"http://127.0.0.1:{self.port}{path}"
        with _DIRECT.open(
            urllib.request.Request(
                url, data or None, {"X-Forwarded-For": address, "X-Token": token}
            )
        ) as answer:
            return json.load(answer)

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def peak_mb(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) / 1024

    def stop(self, kill: bool = False) -> None:
        self.process.kill() if kill else self.process.terminate()
        self.process.communicate()


class Party:
    """The people at one table."""

    def __init__(self, number: int, people: int = 4, bots: tuple[str, ...] = ()) -> None:
        self.address = f"10.0.{number // 250}.{number % 250 + 1}"
        self.tokens = [secrets.token_hex(16) for _ in range(people)]
        self.bots, self.random = bots, random.Random(number)
        self.sockets: list[ClientConnection] = []
        self.latest: list[Json] = []

    @property
    def version(self) -> int:
        return max(snapshot["table"]["version"] for snapshot in self.latest)

    async def sit_down(self, server: Server) -> None:
        wish = {"type": "tables", "people": ["Host"], "bots": self.bots}
        self.code = (
            await asyncio.to_thread(server.ask, "/api/tables", wish, self.address, self.tokens[0])
        )["code"]
        await self.connect(server)
        for seat in range(1, len(self.tokens)):
            await self.send(seat, type="join", name=f"Guest {seat}")
            while not self.latest[seat]["you"]["seatIds"]:
                await self.hear(seat)
        await self.send(0, type="start", version=0)
        await self.catch_up(1)

    async def connect(self, server: Server) -> None:
        self.sockets, self.latest = [], [{} for _ in self.tokens]
        for seat, token in enumerate(self.tokens):
            url = f"ws://127.0.0.1:{server.port}/t/{self.code}/socket"
            headers = {"X-Forwarded-For": self.address}
            self.sockets.append(
                await connect(url, additional_headers=headers, proxy=None, ping_interval=None)
            )
            await self.send(seat, type="greeting", token=token)
            await self.hear(seat)

    async def send(self, seat: int, **message: object) -> None:
        await self.sockets[seat].send(json.dumps(message))

    async def hear(self, seat: int) -> None:
        message = msgspec.json.decode(await self.sockets[seat].recv(decode=False))
        if message["type"] != "table":
            raise ValueError(message)
        self.latest[seat] = message

    async def catch_up(self, version: int, seats: list[int] | None = None) -> None:
        for seat in seats or range(len(self.sockets)):
            while self.latest[seat]["table"]["version"] < version:
                await self.hear(seat)

    async def step(self) -> float | None:
        """Bring about the next move or deal. For a person's move, the seconds until its answer."""
        version, turn = self.version, self.latest[0]["table"]["game"]["turn"]
        seconds = None
        if turn is None:
            for seat in range(len(self.sockets)):
                await self.send(seat, type="next", version=version)
        elif turn < len(self.sockets):
            start = perf_counter()
            await self.send(
                turn, type="play", version=version, move=self._choose(self.latest[turn]["you"])
            )
            await self.catch_up(version + 1, [turn])
            seconds = perf_counter() - start
        await self.catch_up(version + 1)
        return seconds

    def _choose(self, you: Json) -> str:
        if "knock" in you["legal"] and you["hand"]["score"] >= 25:
            return "knock"
        spare = [
            move
            for move in you["legal"]
            if move.split()[-1] not in ("knock", *you["hand"]["counting"])
        ]
        return self.random.choice(spare or you["legal"])

    def hang_up(self) -> None:
        for socket in self.sockets:
            socket.transport.abort()
