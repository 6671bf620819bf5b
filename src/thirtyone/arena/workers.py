"""Who plays the batches: threads for compiled bots, and processes for Python ones."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import cast

from thirtyone.arena.match import Match, play_on_engine
from thirtyone.arena.tally import Tally
from thirtyone.bots import create
from thirtyone.bots.expert import Expert
from thirtyone.sim.cache import Unavailable, compile_apart


@dataclass(frozen=True)
class Workers:
    executor: Executor
    count: int
    play: Callable[[range], Tally]


@contextmanager
def local_workers(match: Match, jobs: int) -> Iterator[Workers]:
    try:
        workers = Workers(ThreadPoolExecutor(jobs), jobs, compiled_player(match))
    except Unavailable:
        if any(isinstance(create(bot), Expert) for bot in match.bots):
            raise
        context = multiprocessing.get_context("spawn")
        # Ctrl-C reaches every process, and only the first is to act on it.
        pool = ProcessPoolExecutor(jobs, context, signal.signal, (signal.SIGINT, signal.SIG_IGN))
        workers = Workers(pool, jobs, partial(play_on_engine, match))
        list(pool.map(workers.play, [range(0)] * jobs))
    try:
        yield workers
    finally:
        workers.executor.shutdown(cancel_futures=True)


def compiled_player(match: Match) -> Callable[[range], Tally]:
    compile_apart()
    from thirtyone.bots.compiled.games import CompiledGames
    from thirtyone.bots.compiled.tables import Player

    players = [cast(Player, create(bot)) for bot in match.bots]
    compiled = CompiledGames(players, match.rules, match.seed % 2**64)

    def play(games: range) -> Tally:
        played = compiled.play(games)
        wins = played["wins"][: len(players)].tolist()
        return Tally(tuple(wins), int(played["rounds"]), int(played["turns"]))

    return play
