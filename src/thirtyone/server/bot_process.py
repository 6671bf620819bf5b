"""An author's bot at a served table. It runs in a process of its own, which can be stopped."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

from thirtyone.arena.child import Child, Ended
from thirtyone.bots import Bot
from thirtyone.bots.authored import BotFile
from thirtyone.bots.failures import BotFailure, checked_move, failure
from thirtyone.engine import View
from thirtyone.engine.text import BadInput

THINKING_SECONDS = 5.0
_LOADING_SECONDS = 60.0
_SEATS_REMEMBERED = 500

log = logging.getLogger(__name__)


class BotProcess:
    def __init__(self, name: str, file: BotFile, data_folder: Path) -> None:
        """Raises `ValueError` if the file won't load."""
        self._name, self._file = name, file
        self._data_folder, self._thread = data_folder, ThreadPoolExecutor(1, "bot")
        self._start()

    async def move(self, seat_key: str, view: View, record: str) -> str | None:
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._thread, self._ask, seat_key, view
            )
        except BotFailure as failed:
            failed.record = record
            log.error("%s", await asyncio.to_thread(failed.told, self._data_folder))
            return None

    def _start(self) -> None:
        self._child = Child(has_own_group=True)
        try:
            self._child.call(_load, self._file, seconds=_LOADING_SECONDS)
        except Ended:
            raise BadInput(f"{self._file.path} did not finish loading.") from None

    def _ask(self, seat_key: str, view: View) -> str:
        try:
            if not self._child.is_running:
                self._start()
            request = (self._name, self._file, seat_key, view)
            return self._child.call(_move, *request, seconds=THINKING_SECONDS)
        except Ended as ended:
            late = f"gave no answer in {THINKING_SECONDS:g} seconds"
            what = f"{late if ended.is_late else 'has stopped'}.\n{ended.where}"
        except (BadInput, OSError) as error:
            what = f"has stopped. {error}\n"
        raise failure(self._name, what, view)


def _load(file: BotFile) -> None:
    file.fresh()


def _move(name: str, file: BotFile, seat_key: str, view: View) -> str:
    return checked_move(name, _bot_at(file, seat_key), view)


@lru_cache(_SEATS_REMEMBERED)
def _bot_at(file: BotFile, seat_key: str) -> Bot:
    """Each seat of each game has a fresh copy of the bot."""
    return file.fresh()
