"""Bots from an author's own file, and what the author is told when one fails.

A file is only ever named on the command line: never by a page, a record or a saved game.
"""

import linecache
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from importlib.util import decode_source
from pathlib import Path
from pprint import pformat
from types import CodeType, ModuleType

from thirtyone.engine import Game, Move, View
from thirtyone.engine.text import quoted
from thirtyone.record import dumps
from thirtyone.record.files import keep_new

Bot = Callable[[View], str]
_folders: set[Path] = set()


def names_a_file(name: str) -> bool:
    return name.rpartition(":")[0].lower().endswith(".py") or name.lower().endswith(".py")


@dataclass(frozen=True)
class BotFile:
    """It carries its source, so that it can be sent to another process or machine."""

    path: str
    callable: str
    source: bytes

    @classmethod
    def read(cls, name: str) -> "BotFile":
        # At the last colon, because a Windows path has one of its own.
        path, _, attribute = name.rpartition(":")
        if not path or not attribute.isidentifier():
            raise ValueError(f"Name a bot of your own as file.py:callable, not {quoted(name)}.")
        file = Path(path).expanduser()
        return cls(str(file.absolute()), attribute, file.read_bytes())

    def fresh(self) -> Bot:
        """Run the file anew, so that nothing is remembered. A class is made into an instance."""
        module = sys.modules["thirtyone_bot"] = ModuleType("thirtyone_bot")
        module.__file__ = self.path
        _let_import_from(Path(self.path).parent)
        try:
            exec(self._code, vars(module))
            found = getattr(module, self.callable, None)
            bot: Bot | None = found() if isinstance(found, type) else found
        except (Exception, SystemExit) as error:
            where = [
                f"line {frame.lineno}, "
                for frame in traceback.extract_tb(error.__traceback__)
                if frame.filename == self.path
            ]
            raise ValueError(
                f"{self.path} won't load: {''.join(where[-1:])}{type(error).__name__}: {error}"
            ) from None
        if not callable(bot):
            raise ValueError(f"{self.path} has no callable named {self.callable}.")
        return bot

    @cached_property
    def _code(self) -> CodeType:
        # So that a traceback shows its lines on a machine that doesn't have the file.
        linecache.cache[self.path] = (
            0,
            None,
            decode_source(self.source).splitlines(True),
            self.path,
        )
        return compile(self.source, self.path, "exec")

    def __reduce__(self) -> tuple[object, ...]:
        return BotFile, (self.path, self.callable, self.source)


def _let_import_from(folder: Path) -> None:
    """Python keeps one module of a name, so two bots must not each bring their own."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    _folders.add(folder)
    for other in _folders - {folder}:
        for mine in folder.glob("*.py"):
            if getattr(sys.modules.get(mine.stem), "__file__", None) == str(other / mine.name):
                raise ValueError(
                    f"Two bots each have a {mine.name}, and would share one. Rename {mine}."
                )


class BotFailure(Exception):
    """A bot raised, or made a move that isn't legal. `record` replays to that moment."""

    def __init__(self, report: str, record: str = "") -> None:
        super().__init__(report, record)
        self.report, self.record = report, record

    def told(self, data_folder: Path) -> str:
        """The report for the author, with the record saved and named."""
        try:
            path = keep_new(self.record, data_folder / "failures", "bot")
        except OSError:
            return f"{self.report}\n\nThis record replays to that moment:\n\n{self.record}"
        return f'{self.report}\n\nThis record replays to that moment: thirtyone replay "{path}"'


def checked_move(name: str, bot: Bot, view: View) -> Move:
    try:
        answer = bot(view)
    except (Exception, SystemExit) as error:
        frames = error.__traceback__ and error.__traceback__.tb_next
        trace = "".join(traceback.format_exception(type(error), error, frames))
        raise failure(name, f"raised an exception.\n\n{trace}", view) from None
    try:
        if (move := Move(answer)) in view.legal_moves:
            return move
    except ValueError:
        pass
    legal = ", ".join(view.legal_moves)
    raise failure(name, f"played {quoted(answer)}, but its legal moves were: {legal}.\n", view)


def failure(name: str, what: str, view: View) -> BotFailure:
    return BotFailure(
        f"The bot {name} {what}\nIt was given this view:\n\n{pformat(view, width=100, compact=True)}"
    )


def play_move(game: Game, name: str, bot: Bot) -> None:
    """Have a bot make the next move."""
    try:
        move = checked_move(name, bot, game.view(game.turn))
    except BotFailure as failed:
        raise BotFailure(failed.report, dumps(game)) from None
    game.play(move)
