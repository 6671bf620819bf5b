"""A server's start-up time and memory, with few and with many games stored."""

import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median
from time import perf_counter

from crowd import Server

from thirtyone.bots import create
from thirtyone.server.database import Database, Write
from thirtyone.tables.interfaces import Stored
from thirtyone.tables.state import State
from thirtyone.tables.table import Table


def finished_game() -> Stored:
    table, bot = Table("", State("host")), create("medium")
    for _ in range(4):
        table.add_bot("medium")
    table.start_game()
    while (game := table.game) and game.winner is None:
        table.deal() if game.turn is None else table.play(bot(game.view(game.turn)))
    return table.to_stored()


def start_once(data: Path) -> tuple[float, float]:
    start = perf_counter()
    server = Server(data)
    server.ask("/api/server")
    measured = perf_counter() - start, server.peak_mb()
    server.stop()
    return measured


if __name__ == "__main__":
    stored = finished_game()
    for games in (0, 10_000, 100_000):
        with tempfile.TemporaryDirectory() as folder:
            with closing(Database(Path(folder))) as database:
                database.write(Write(f"{number:06}", stored, 0) for number in range(games))
            seconds, mb = map(
                median, zip(*(start_once(Path(folder)) for _ in range(5)), strict=True)
            )
            print(f"{games:7,} games: answers after {seconds:.2f} s, in {mb:.0f} MB")
