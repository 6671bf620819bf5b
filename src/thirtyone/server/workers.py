"""The threads that do the table service's slow work."""

import asyncio
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from thirtyone.tables.interfaces import Lane
from thirtyone.words.refusal import Busy

T = TypeVar("T")


class Threads:
    def __init__(self) -> None:
        self.is_closing = False
        self._lanes = {
            "review": ThreadPoolExecutor(1, "review", _give_way),
            "load": ThreadPoolExecutor(2, "load"),
        }

    async def run(self, lane: Lane, work: Callable[[], T]) -> T:
        if self.is_closing and lane == "review":
            raise Busy("refused.stopping")
        return await asyncio.get_running_loop().run_in_executor(self._lanes[lane], work)


def _give_way() -> None:
    """People's moves come before reviews. Only Linux has a priority for each thread."""
    if sys.platform == "linux":
        os.nice(5)
