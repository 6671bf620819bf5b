"""Who plays the batches on this machine: threads for compiled bots, processes for Python ones."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from thirtyone.arena.match import PROCESS_ENDED, Match, play_batch
from thirtyone.arena.tally import Tally
from thirtyone.engine.text import BadInput

_MOST_WINDOWS_PROCESSES = 61


@dataclass(frozen=True)
class Workers:
    executor: Executor
    count: int
    play: Callable[[range], Tally]

    def ready(self) -> "Workers":
        """Start-up happens here, so that it is not counted as playing time."""
        list(self.executor.map(self.play, [range(0)] * self.count))
        return self


@contextmanager
def local_workers(match: Match, jobs: int) -> Iterator[Workers]:
    executor: Executor
    if match.is_compiled:
        executor = ThreadPoolExecutor(jobs)
    else:
        jobs = min(jobs, _MOST_WINDOWS_PROCESSES) if sys.platform == "win32" else jobs
        executor = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _keep_quiet)
    try:
        yield Workers(executor, jobs, partial(play_batch, match)).ready()
    except BrokenExecutor:
        raise BadInput(PROCESS_ENDED) from None
    finally:
        # A bot may be stuck in a loop, and Ctrl-C must still get out.
        for process in multiprocessing.active_children():
            process.terminate()
        executor.shutdown(cancel_futures=True)


def _keep_quiet() -> None:
    """Ctrl-C is for the first process to act on, and standard output is for the result."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(2, 1)
