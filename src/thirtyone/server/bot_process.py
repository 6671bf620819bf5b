"""An author's bot at a served table. It runs in a process of its own, which can be stopped."""

import asyncio
import logging
import multiprocessing
import signal
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path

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
        self._process: BaseProcess | None = None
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

    def _ask(self, seat_key: str, view: View) -> str:
        """Blocks. Each seat of each game has a fresh copy of the bot, known by `seat_key`."""
        try:
            if not self._process:
                self._start()
            self._pipe.send((seat_key, view))
            answer = self._hear(THINKING_SECONDS)
        except (OSError, EOFError, ValueError) as error:
            self._stop()
            is_late = isinstance(error, TimeoutError)
            what = f"gave no answer in {THINKING_SECONDS:g} seconds" if is_late else "has stopped"
            raise failure(self._name, f"{what}.\n", view) from None
        if isinstance(answer, BotFailure):
            raise answer
        return str(answer)

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(
            target=_serve, args=(self._name, self._file, theirs), daemon=True
        )
        self._process.start()
        theirs.close()
        try:
            complaint = self._hear(_LOADING_SECONDS)
        except (TimeoutError, EOFError):
            complaint = f"{self._file.path} did not finish loading."
        if complaint:
            raise BadInput(complaint)

    def _hear(self, seconds: float) -> object:
        if not self._pipe.poll(seconds):
            raise TimeoutError
        return self._pipe.recv()

    def _stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
        self._process = None


def _serve(name: str, file: BotFile, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    @lru_cache(maxsize=_SEATS_REMEMBERED)
    def bot_at(seat_key: str) -> Bot:
        return file.fresh()

    try:
        file.fresh()
    except BadInput as error:
        pipe.send(str(error))
        return
    pipe.send(None)
    while True:
        try:
            seat_key, view = pipe.recv()
        except EOFError:
            return
        try:
            pipe.send(checked_move(name, bot_at(seat_key), view))
        except BotFailure as failed:
            pipe.send(failed)
