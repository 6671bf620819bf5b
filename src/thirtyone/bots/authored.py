"""Bots from an author's own file.

A file is only ever named on the command line: never by a page, a record or a saved game.
"""

import linecache
import random
import sys
import traceback
from dataclasses import dataclass
from functools import cached_property
from importlib.util import decode_source
from pathlib import Path
from types import CodeType, ModuleType

from thirtyone.bots.catalog import Bot
from thirtyone.engine.text import BadInput, quoted

USUAL_CALLABLE = "play"
_folders: set[Path] = set()


class _Unfit(BadInput):
    """Our own complaint, and not an error in the file."""


def seed_generators(seed: int) -> None:
    """Those that an author's bot is likely to use."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)


def names_a_file(name: str) -> bool:
    return name.rpartition(":")[0].lower().endswith(".py") or name.lower().endswith(".py")


def parts_of(name: str) -> tuple[str, str]:
    """The file and the callable. Split at the last colon, because a Windows path has one of its own."""
    if name.lower().endswith(".py"):
        return name, USUAL_CALLABLE
    path, _, attribute = name.rpartition(":")
    return path, attribute


@dataclass(frozen=True)
class BotFile:
    """It carries its source, so that it can be sent to another process or machine."""

    path: str
    callable: str
    source: bytes

    @classmethod
    def read(cls, name: str) -> "BotFile":
        path, attribute = parts_of(name)
        if not path or not attribute.isidentifier():
            raise BadInput(
                f"Name a bot of your own as file.py or file.py:callable, not {quoted(name)}."
            )
        file = Path(path).expanduser()
        return cls(str(file.absolute()), attribute, file.read_bytes())

    def fresh(self) -> Bot:
        """`run`, with whatever goes wrong told in a line."""
        try:
            return self.run()
        except _Unfit:
            raise
        except (Exception, SystemExit) as error:
            where = [
                f"line {frame.lineno}, "
                for frame in traceback.extract_tb(error.__traceback__)
                if frame.filename == self.path
            ]
            raise BadInput(
                f"{self.path} won't load: {''.join(where[-1:])}{type(error).__name__}: {error}"
            ) from None

    def run(self) -> Bot:
        """Run the file anew, so that nothing is remembered. A class is made into an instance."""
        module = sys.modules["thirtyone_bot"] = ModuleType("thirtyone_bot")
        module.__file__ = self.path
        _let_import_from(Path(self.path).parent)
        exec(self._code, vars(module))
        found = getattr(module, self.callable, None)
        bot: Bot | None = found() if isinstance(found, type) else found
        if not callable(bot):
            raise _Unfit(f"{self.path} has no callable named {self.callable}.")
        return bot

    @cached_property
    def _code(self) -> CodeType:
        # So that a traceback shows its lines on a machine that doesn't have the file.
        lines = decode_source(self.source).splitlines(True)
        linecache.cache[self.path] = (0, None, lines, self.path)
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
                raise _Unfit(
                    f"Two bots each have a {mine.name}, and would share one. Rename {mine}."
                )
