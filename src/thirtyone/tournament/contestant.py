"""The process in which one author's bot runs. `referee.py` is the other end of its pipes.

It is sent a seed for each game and then views, and answers each with a line of JSON. If it runs
out of time or crashes, Python's fault handler writes where it was, in place of that line.
"""

import faulthandler
import functools
import io
import json
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import dropwhile
from pathlib import Path
from typing import Any, NoReturn

from thirtyone.bots import Bot
from thirtyone.bots.authored import BotFile, seed_generators
from thirtyone.bots.failures import legal_move
from thirtyone.engine import View
from thirtyone.engine.text import quoted

LOADING_SECONDS = 20.0
MOST_PRINTED = 1_000_000
MOST_MEMORY = 2 * 1024**3
_LONGEST_DETAIL = 5000
OUR_FOLDER = f"{Path(__file__).parent.parent}{os.sep}"


class Misconduct(BaseException):
    """Its arguments are a cause and a detail."""


class Console(io.RawIOBase):
    """Its keyboard and screen. A misuse is remembered, since a bot may catch the exception."""

    printed = 0
    misuse: Misconduct | None = None

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def readinto(self, _: Any) -> NoReturn:
        self.misuse = Misconduct("read the keyboard", "")
        raise self.misuse

    def write(self, data: Any) -> int:
        self.printed += len(data)
        if self.printed > MOST_PRINTED:
            self.misuse = Misconduct(
                "printed too much", f"The most is {MOST_PRINTED:,} bytes a game."
            )
            raise self.misuse
        return len(data)


class Contestant:
    def __init__(self) -> None:
        self._requests, self._answers = os.fdopen(os.dup(0), "rb"), os.dup(1)
        nowhere = os.open(os.devnull, os.O_RDWR)
        for stream in (0, 1, 2):
            os.dup2(nowhere, stream)
        faulthandler.enable(self._answers)
        if sys.platform != "win32":
            import resource

            with suppress(ValueError):
                resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
            faulthandler.register(signal.SIGALRM, self._answers, False, chain=True)
            # The pipe must close when this process ends, whatever children it leaves.
            os.register_at_fork(after_in_child=lambda: os.dup2(nowhere, self._answers))

    def serve(self) -> None:
        file, seconds = pickle.load(self._requests)
        while True:
            # One unpickler lasts a game, so what a view shares with the last is sent only once.
            game = pickle.Unpickler(self._requests)
            self._answer(partial(self._begin, file, game.load()), max(seconds, LOADING_SECONDS))
            while view := game.load():
                self._answer(partial(self._move, view), seconds)

    def _begin(self, file: BotFile, seed: int) -> str:
        self._console = Console()
        raw: Any = self._console
        streams = [io.TextIOWrapper(raw, "utf-8", "replace", write_through=True) for _ in range(2)]
        sys.stdin, sys.stdout, sys.stderr = streams[0], streams[1], streams[1]
        seed_generators(seed)
        self._bot: Bot = file.run()
        seed_generators(seed)  # It may only now have imported NumPy.
        return ""

    def _move(self, view: View) -> str:
        answer = self._bot(view)
        if move := legal_move(answer, view):
            return move
        legal = ", ".join(view.legal_moves)
        raise Misconduct(
            "played an illegal move", f"It played {quoted(answer)}, and not one of: {legal}."
        )

    def _answer(self, work: Callable[[], str], seconds: float) -> None:
        self._end_in(seconds)
        try:
            answer: str | list[str] = work()
            if self._console.misuse:
                raise self._console.misuse
        except BaseException as error:
            answer = _complaint(error)
        self._end_in(0)
        os.write(self._answers, json.dumps(answer).encode() + b"\n")

    def _end_in(self, seconds: float) -> None:
        """Zero calls it off. It works even while the bot is inside one long operation."""
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_REAL, seconds)
        elif seconds:  # This starts a thread for each move, which is far slower.
            faulthandler.dump_traceback_later(seconds, exit=True, file=self._answers)
        else:
            faulthandler.cancel_dump_traceback_later()


def _complaint(error: BaseException) -> list[str]:
    if isinstance(error, MemoryError):
        traceback.clear_frames(error.__traceback__)
    told = traceback.TracebackException.from_exception(error)
    theirs = [frame for frame in told.stack if not frame.filename.startswith(OUR_FOLDER)]
    told.stack[:] = dropwhile(lambda frame: frame.filename == functools.__file__, theirs)
    if isinstance(error, Misconduct):
        return [error.args[0], "".join([*told.stack.format(), error.args[1]])]
    causes = {MemoryError: "ran out of memory", SystemExit: "exited"}
    lines = [line[:_LONGEST_DETAIL] for line in told.format()]
    return [causes.get(type(error), "raised an exception"), "".join(lines)[-2 * _LONGEST_DETAIL :]]


if __name__ == "__main__":
    try:
        Contestant().serve()
    finally:
        os._exit(0)  # A thread that the bot left must not keep it going.
