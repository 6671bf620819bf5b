"""Who plays the batches: threads, each of which hands any that isn't compiled to a child process.

That holds on a cluster too, whose workers draw on the random generator that bots are seeded by.
"""

from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from threading import Semaphore
from typing import Any, Protocol, TypeVar

from thirtyone.arena.child import Child, Ended
from thirtyone.engine.text import BadInput

Played = TypeVar("Played", covariant=True)
_children: set[Child] = set()
_idle: list[Child] = []
_turns = cache(Semaphore)


class Contest(Protocol[Played]):
    """A match, or a stage of a tournament. It is sent whole with each batch."""

    @property
    def is_compiled(self) -> bool: ...

    @property
    def most_jobs(self) -> int:
        """How many batches one machine has room for at once."""

    def play(self, numbers: range, /) -> Played:
        """With no numbers, this only gets ready."""


def play_batch(contest: Contest[Played], numbers: range) -> Played:
    if contest.is_compiled:
        return contest.play(numbers)
    with _turns(contest.most_jobs):  # A cluster's worker may have more threads than that.
        return _play_in_child(contest, numbers)


def _play_in_child(contest: Contest[Played], numbers: range) -> Played:
    try:
        child = _idle.pop()
    except IndexError:
        _children.add(child := Child())
    try:
        return child.call(contest.play, numbers)
    except Ended:
        raise BadInput("A bot ended the process that it was playing in.") from None
    finally:
        if child.is_running:
            _idle.append(child)


def dismiss_idle_children() -> None:
    """A cluster's worker outlives a contest, but the bots' processes should not."""
    with suppress(IndexError):
        while child := _idle.pop():
            _children.discard(child)
            child.stop()


@dataclass(frozen=True)
class Crew:
    executor: Executor
    count: int

    def ready(self, contest: Contest[Any]) -> "Crew":
        """Start-up happens here, so that it is not counted as playing time."""
        list(self.executor.map(play_batch, [contest] * self.count, [range(0)] * self.count))
        return self


@contextmanager
def local_crew(contest: Contest[Any], jobs: int) -> Iterator[Crew]:
    executor = ThreadPoolExecutor(jobs)
    try:
        yield Crew(executor, jobs).ready(contest)
    finally:
        executor.shutdown(wait=False, cancel_futures=True)
        for child in list(_children):  # A bot may be stuck in a loop, and Ctrl-C must get out.
            child.kill()
        executor.shutdown()
        while _children:
            _children.pop().stop()
        _idle.clear()
