"""Shares a match's games out in batches."""

from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from time import perf_counter

from thirtyone.arena.tally import Tally
from thirtyone.arena.workers import Workers

_BATCH_SECONDS = 0.2


def play_batches(workers: Workers, games: int) -> Iterator[Tally]:
    """Each batch's tally as it ends. Few are in flight, so memory doesn't grow with the games.

    Batches grow until they take a moment, which is long enough to be cheap and short enough
    for Ctrl-C. The total doesn't depend on their size, since each game has its own seed.
    """
    running: dict[Future[Tally], float] = {}
    given, size = 0, 1
    while running or given < games:
        while given < games and len(running) < 2 * workers.count:
            fair_share = -(-(games - given) // (2 * workers.count))
            batch = range(given, given + min(size, fair_share))
            running[workers.executor.submit(workers.play, batch)] = perf_counter()
            given = batch.stop
        for done in wait(running, timeout=0.5, return_when=FIRST_COMPLETED).done:
            tally, seconds = done.result(), perf_counter() - running.pop(done)
            if seconds < _BATCH_SECONDS and tally.games == size:
                size *= 2
            yield tally
