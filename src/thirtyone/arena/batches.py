"""Shares a contest's games out in batches."""

from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from time import perf_counter

from thirtyone.arena.crew import Contest, Crew, Played, play_batch

_BATCH_SECONDS = 0.2


def play_batches(crew: Crew, contest: Contest[Played], games: range) -> Iterator[Played]:
    """Each batch's outcome as it ends. Few are in flight, so memory doesn't grow with the games.

    Batches grow until they take a moment, which is long enough to be cheap and short enough
    for Ctrl-C. The total doesn't depend on their size, since each game has its own seed.
    """
    running: dict[Future[Played], tuple[int, float]] = {}
    size = 1
    while running or games:
        while games and len(running) < 2 * crew.count:
            count = min(size, -(-len(games) // (2 * crew.count)))
            batch, games = games[:count], games[count:]
            running[crew.executor.submit(play_batch, contest, batch)] = count, perf_counter()
        for done in wait(running, timeout=0.5, return_when=FIRST_COMPLETED).done:
            count, start = running.pop(done)
            if perf_counter() - start < _BATCH_SECONDS and count == size:
                size *= 2
            yield done.result()
