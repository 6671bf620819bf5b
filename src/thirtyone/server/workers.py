"""The threads that do the table service's slow work."""

import asyncio
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import monotonic
from typing import TypeVar

from thirtyone.bots.warm_up import WarmUp
from thirtyone.tables.interfaces import Lane
from thirtyone.words.refusal import Busy, Refusal

T = TypeVar("T")
_LOADING_SECONDS = 3.0


class Threads:
    def __init__(self) -> None:
        self.warm_up = WarmUp()
        self.is_closing = False
        self._lanes = {
            # The search lets go of the interpreter's lock. One core is left for the event loop.
            "move": ThreadPoolExecutor(max(1, (os.cpu_count() or 1) - 1), "move", _give_way),
            "review": ThreadPoolExecutor(1, "review", _give_way),
            "load": ThreadPoolExecutor(2, "load"),
        }

    async def run(self, lane: Lane, work: Callable[[], T]) -> T:
        if self.is_closing and lane == "review":
            raise Busy("refused.stopping")
        return await asyncio.get_running_loop().run_in_executor(self._lanes[lane], work)

    def can_search(self) -> bool:
        self.warm_up.start()
        return self.warm_up.is_ready

    async def wait_for_search(self) -> None:
        self.warm_up.start()
        deadline = monotonic() + _LOADING_SECONDS
        while not self.warm_up.done.is_set() and monotonic() < deadline:
            await asyncio.sleep(0.05)
        if not self.warm_up.is_ready:
            raise Refusal("refused.noSearch" if self.warm_up.failure else "refused.coachNotReady")


def _give_way() -> None:
    """People's moves come before bots' thoughts. Only Linux has a priority for each thread."""
    if sys.platform == "linux":
        os.nice(5)
