"""The bots that a server offers, and how they are asked for a move."""

import asyncio
import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from time import monotonic
from typing import Any, TypeVar

from thirtyone.bots import Bot, create
from thirtyone.bots.catalog import LEVELS
from thirtyone.bots.expert import Expert, WarmUp
from thirtyone.engine import View
from thirtyone.tables.state import Refusal

T = TypeVar("T")
STAND_IN = "medium"
_LOADING_SECONDS = 3.0
_NOT_READY = "The coach is still getting ready. The first time, that takes half a minute."


class Minds:
    def __init__(self) -> None:
        self.warm_up = WarmUp()
        self._bots: dict[str, Bot] = {level: create(level) for level in LEVELS}
        # The search lets go of the interpreter's lock. One core is left for the event loop.
        self._searchers = ThreadPoolExecutor(max(1, (os.cpu_count() or 1) - 1), "search", _give_way)
        self._reviewer = ThreadPoolExecutor(1, "review", _give_way)

    @property
    def names(self) -> list[str]:
        return list(self._bots)

    def checked(self, bot: str) -> str:
        if bot not in self._bots:
            raise Refusal("This server has no such bot.")
        if isinstance(self._bots[bot], Expert) and self.warm_up.failure:
            raise Refusal(str(self.warm_up.failure))
        return bot

    async def move(self, name: str | None, view: View) -> str:
        """The move of that bot or, for a person's seat, of the stand-in."""
        bot = self._bots.get(name or STAND_IN, self._bots[STAND_IN])
        if isinstance(bot, Expert):
            self.warm_up.start()
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._searchers, self.warm_up.expert_move, bot, view)
        return bot(view)

    async def hint(
        self, view: View, names: Sequence[str], levels: Sequence[str | None]
    ) -> dict[str, Any]:
        await self._until_ready()
        from thirtyone.coach.advice import advise

        return await asyncio.get_running_loop().run_in_executor(
            self._searchers, advise, [view], names, levels
        )

    async def at_leisure(self, work: Callable[[], T]) -> T:
        """Long work that needs the search. It has its own thread, so moves don't queue behind it."""
        await self._until_ready()
        return await asyncio.get_running_loop().run_in_executor(self._reviewer, work)

    async def _until_ready(self) -> None:
        self.warm_up.start()
        deadline = monotonic() + _LOADING_SECONDS
        while not self.warm_up.done.is_set() and monotonic() < deadline:
            await asyncio.sleep(0.05)
        if not self.warm_up.is_ready:
            raise Refusal(str(self.warm_up.failure or _NOT_READY))


def _give_way() -> None:
    """People's moves come before bots' thoughts. Only Linux has a priority for each thread."""
    if sys.platform == "linux":
        os.nice(5)
