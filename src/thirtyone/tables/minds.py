"""The bots that a server offers, and how they are asked for a move."""

import asyncio
import logging
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from time import monotonic
from typing import Any, TypeVar

from thirtyone.bots import Bot, create
from thirtyone.bots.authored import BotFile
from thirtyone.bots.catalog import LEVELS, STAND_IN
from thirtyone.bots.expert import Expert
from thirtyone.bots.failures import BotFailure
from thirtyone.bots.warm_up import GETTING_READY, WarmUp
from thirtyone.coach.steps import Steps
from thirtyone.engine import View
from thirtyone.tables.guests import GuestBot
from thirtyone.tables.state import Busy, Refusal

T = TypeVar("T")
_LOADING_SECONDS = 3.0
_TURN_SECONDS = 0.02

log = logging.getLogger(__name__)


class Minds:
    def __init__(self, files: Mapping[str, BotFile], data_folder: Path) -> None:
        self._guests = {
            name: (GuestBot(name, file), ThreadPoolExecutor(1, "guest"))
            for name, file in files.items()
        }
        self._data_folder = data_folder
        self.warm_up = WarmUp()
        self.is_closing = False
        self._bots: dict[str, Bot] = {level: create(level) for level in LEVELS}
        # The search lets go of the interpreter's lock. One core is left for the event loop.
        self._searchers = ThreadPoolExecutor(max(1, (os.cpu_count() or 1) - 1), "search", _give_way)
        self._reviewer = ThreadPoolExecutor(1, "review", _give_way)

    @property
    def names(self) -> list[str]:
        return [*self._bots, *self._guests]

    def checked(self, bot: str) -> str:
        if bot not in self.names:
            raise Refusal("This server has no such bot.")
        if isinstance(self._bots.get(bot), Expert) and self.warm_up.failure:
            raise Refusal(str(self.warm_up.failure))
        return bot

    async def move(self, name: str | None, view: View, seat_key: str, record: str) -> str | None:
        """The move of that bot or, with no name, of the stand-in. `None` if an author's bot failed."""
        if name in self._guests:
            guest, thread = self._guests[name]
            try:
                return await _run_in(thread, guest.move, seat_key, view)
            except BotFailure as failed:
                failed.record = record
                log.error("%s", await asyncio.to_thread(failed.told, self._data_folder))
                return None
        bot = self._bots.get(name or STAND_IN, self._bots[STAND_IN])
        if isinstance(bot, Expert):
            self.warm_up.start()
            return await _run_in(self._searchers, self.warm_up.expert_move, bot, view)
        return bot(view)

    async def hint(
        self, view: View, names: Sequence[str], levels: Sequence[str | None]
    ) -> dict[str, Any]:
        await self._until_ready()
        from thirtyone.coach.advice import advise

        return await _run_in(self._searchers, advise, [view], names, levels)

    async def at_leisure(self, steps: Steps[T]) -> T:
        """Long work that needs the search, on a thread of its own. Works take turns, step by step."""
        await self._until_ready()
        while not self.is_closing:
            done: tuple[T] | None = await _run_in(self._reviewer, _advance, steps)
            if done:
                return done[0]
        raise Busy("The server is stopping. Try again when it is back.")

    async def _until_ready(self) -> None:
        self.warm_up.start()
        deadline = monotonic() + _LOADING_SECONDS
        while not self.warm_up.done.is_set() and monotonic() < deadline:
            await asyncio.sleep(0.05)
        if not self.warm_up.is_ready:
            raise Refusal(str(self.warm_up.failure or f"{GETTING_READY} Ask again soon."))


async def _run_in(threads: ThreadPoolExecutor, work: Callable[..., T], *arguments: object) -> T:
    return await asyncio.get_running_loop().run_in_executor(threads, work, *arguments)


def _advance(steps: Steps[T]) -> tuple[T] | None:
    """One turn's worth of steps, and the result if those were the last."""
    until = monotonic() + _TURN_SECONDS
    try:
        while monotonic() < until:
            next(steps)
    except StopIteration as finished:
        return (finished.value,)
    return None


def _give_way() -> None:
    """People's moves come before bots' thoughts. Only Linux has a priority for each thread."""
    if sys.platform == "linux":
        os.nice(5)
