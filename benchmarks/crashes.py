"""Kills a busy server again and again, then checks the stored games against what players were told."""

import argparse
import asyncio
import json
import random
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from crowd import Party, Server
from websockets.exceptions import ConnectionClosed

from thirtyone import record
from thirtyone.server.database import Database
from thirtyone.tables.table import Table


class Witnesses(Party):
    """They note all that they are told, and after a crash send their last move again."""

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.told: set[tuple[object, ...]] = set()
        self.last_move: tuple[int, dict[str, object]] | None = None

    async def send(self, seat: int, **message: object) -> None:
        if message["type"] == "play":
            self.last_move = seat, message
        await super().send(seat, **message)

    async def hear(self, seat: int) -> None:
        await super().hear(seat)
        table = self.latest[seat]["table"]
        if table["game"]:
            self.told.add((table["version"], *table["game"]["latest"].values()))

    async def play(self) -> None:
        with suppress(ConnectionClosed):
            if self.last_move:
                seat, message = self.last_move
                await self.send(seat, **message)
                await self.catch_up(int(str(message["version"])) + 1)
            while True:
                await self.step()


def stored_events(database: Database, code: str) -> tuple[set[tuple[object, ...]], int]:
    """Every deal and move of a table, numbered as versions are, and its stored version."""
    stored = database.read(code)
    assert stored
    games = [record.loads(database.record(code, game)) for game in range(1, stored.game + 1)]
    events = [
        e
        for game in games
        for played in game.rounds
        for e in played.history
        if e.action != "reshuffle"
    ]
    return {(at, *event) for at, event in enumerate(events, 1)}, Table.restore(
        code, stored
    ).state.version


async def crash(data: Path, kills: int, tables: int) -> dict[str, int]:
    server, parties = Server(data), [Witnesses(number) for number in range(tables)]
    try:
        await asyncio.gather(*(party.sit_down(server) for party in parties))
        for _ in range(kills):
            playing = asyncio.gather(*(party.play() for party in parties))
            await asyncio.sleep(random.uniform(0.05, 0.6))
            server.stop(kill=True)
            await playing
            server = Server(data, server.port)
            await asyncio.gather(*(party.connect(server) for party in parties))
    finally:
        server.stop()
    result = {"kills": kills, "told": 0, "lost": 0, "repeated": 0}
    with closing(Database(data)) as database:
        for party in parties:
            events, version = stored_events(database, party.code)
            result["told"] += len(party.told)
            result["lost"] += len(party.told - events)
            # A move made twice would be a stored event that no version of the table announced.
            result["repeated"] += len(events - party.told) + abs(len(events) - version)
    return result


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--tables", type=int, default=30)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps(asyncio.run(crash(Path(folder), options.kills, options.tables))))
