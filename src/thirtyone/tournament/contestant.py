"""What runs in the process of one author's bot, at the call of its `Referee`."""

import io
import os
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn

from thirtyone.bots import Bot
from thirtyone.bots.authored import BotFile, seed_generators
from thirtyone.bots.failures import authors_traceback, legal_move
from thirtyone.engine import View
from thirtyone.engine.text import quoted

MOST_PRINTED = 1_000_000
MOST_MEMORY = 2 * 1024**3
OUT_OF_MEMORY = "ran out of memory"
_LONGEST_DETAIL = 5000


class Forfeit(Exception):
    def __init__(self, cause: str, detail: str) -> None:
        self.cause, self.detail = cause, detail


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


_file: BotFile
_bot: Bot
_console: Any


def enter(file: BotFile) -> str:
    global _file
    _file = file
    for stream in (1, 2):
        os.dup2(0, stream)  # That leads nowhere.
    if sys.platform != "win32":
        import resource

        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    return ""


def begin(seed: int) -> str:
    global _bot, _console
    _console = Console()
    streams = [io.TextIOWrapper(_console, "utf-8", "replace", write_through=True) for _ in range(2)]
    sys.stdin, sys.stdout, sys.stderr = streams[0], streams[1], streams[1]
    seed_generators(seed)
    _bot = _watched(_file.run)
    seed_generators(seed)  # It may only now have imported NumPy.
    return ""


def move(view: View) -> str:
    answer = _watched(lambda: _bot(view))
    if legal := legal_move(answer, view):
        return legal
    detail = f"It played {quoted(answer)}, and not one of: {', '.join(view.legal_moves)}."
    raise Forfeit("played an illegal move", detail)


def _watched(work: Callable[[], Any]) -> Any:
    try:
        answer = work()
        if _console.misuse:
            raise _console.misuse
        return answer
    except BaseException as error:
        if isinstance(error, MemoryError):
            traceback.clear_frames(error.__traceback__)
        told = authors_traceback(error)
        if isinstance(error, Misconduct):
            raise Forfeit(error.args[0], "".join([*told.stack.format(), error.args[1]])) from None
        causes = {MemoryError: OUT_OF_MEMORY, SystemExit: "exited"}
        detail = "".join(line[:_LONGEST_DETAIL] for line in told.format())[-2 * _LONGEST_DETAIL :]
        raise Forfeit(causes.get(type(error), "raised an exception"), detail) from None
