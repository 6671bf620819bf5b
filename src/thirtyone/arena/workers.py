"""Who plays the batches on this machine: threads for compiled bots, processes for Python ones."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from thirtyone.engine.text import BadInput

PROCESS_ENDED = "A bot ended the process that it was playing in."
_MOST_WINDOWS_PROCESSES = 61

Outcome = TypeVar("Outcome", covariant=True)


class Contest(Protocol[Outcome]):
    """A match, or a stage of a tournament. It is sent whole with each batch."""

    @property
    def is_compiled(self) -> bool: ...

    def play(self, numbers: range, /) -> Outcome:
        """With no numbers, this only gets ready."""


def play_here(contest: Contest[Outcome], numbers: range) -> Outcome:
    return contest.play(numbers)


@dataclass(frozen=True)
class Workers:
    executor: Executor
    count: int
    play: Callable[[Contest[Any], range], Any] = play_here

    def ready(self, contest: Contest[Any]) -> "Workers":
        """Start-up happens here, so that it is not counted as playing time."""
        list(self.executor.map(self.play, [contest] * self.count, [range(0)] * self.count))
        return self


@contextmanager
def local_workers(contest: Contest[Any], jobs: int) -> Iterator[Workers]:
    executor: Executor
    if contest.is_compiled:
        executor = ThreadPoolExecutor(jobs)
    else:
        jobs = min(jobs, _MOST_WINDOWS_PROCESSES) if sys.platform == "win32" else jobs
        executor = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _keep_quiet)
    try:
        yield Workers(executor, jobs).ready(contest)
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
