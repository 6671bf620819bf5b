"""Bots from an author's own file.

A file is only ever named on the command line: never by a page, a record or a saved game.
"""

import json
import linecache
import random
import re
import sys
import traceback
from collections.abc import Callable
from contextlib import chdir
from dataclasses import dataclass, replace
from functools import cached_property, partial
from hashlib import sha256
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from thirtyone.bots.belongings import belongings, existing, needs
from thirtyone.bots.catalog import Bot
from thirtyone.bots.home import home_in
from thirtyone.engine.text import BadInput, quoted
from thirtyone.record.files import replace_whole

USUAL_CALLABLE = "play"
CODE_ENDINGS = (".py", ".py.txt", ".ipynb")
MOST_SOURCE_BYTES, MOST_PACKED_BYTES = 20_000_000, 1_000_000
_NOTEBOOK_COMMAND = re.compile(r"^([ \t]*)[%!](?=[%a-zA-Z]).*", re.M)


class _Unfit(BadInput):
    """Our own complaint, and not an error in the file."""


def seed_generators(seed: int) -> None:
    """Those that an author's bot is likely to use."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)


def names_a_file(name: str) -> bool:
    return any(part.lower().endswith(CODE_ENDINGS) for part in (name, name.rpartition(":")[0]))


def parts_of(name: str) -> tuple[str, str]:
    """The file and the callable. Split at the last colon, because a Windows path has one of its own."""
    if name.lower().endswith(CODE_ENDINGS):
        return name, USUAL_CALLABLE
    path, _, attribute = name.rpartition(":")
    return path, attribute


@dataclass(frozen=True)
class BotFile:
    """It carries its source, so that it can be sent to another process or machine."""

    path: str
    callable: str
    source: bytes
    luggage: tuple[tuple[str, bytes], ...] = ()
    """Files from beside it, once it is `packed`."""

    @classmethod
    def read(cls, name: str) -> "BotFile":
        path, attribute = parts_of(name)
        if not path or not attribute.isidentifier():
            raise BadInput(
                f"Name a bot of your own as file.py or file.py:callable, not {quoted(name)}."
            )
        return cls.at(Path(path).expanduser(), attribute)

    @classmethod
    def at(cls, file: Path, attribute: str = USUAL_CALLABLE) -> "BotFile":
        if file.is_file() and file.stat().st_size > MOST_SOURCE_BYTES:
            raise BadInput(f"{file.name} is larger than {MOST_SOURCE_BYTES // 10**6} MB.")
        source = _notebooks_code(file) if file.suffix.lower() == ".ipynb" else file.read_bytes()
        return cls(str(file.absolute()), attribute, source)

    @property
    def folder(self) -> Path:
        return Path(self.path).parent

    def packed(self) -> "BotFile":
        """With the helpers and data that its source names, smallest first, as far as they fit."""
        named = belongings(self.source, self.folder)
        files = {file for path in named for file in (path, *path.rglob("*")) if file.is_file()}
        luggage, room = [], MOST_PACKED_BYTES
        for size, file in sorted((file.stat().st_size, file) for file in files):
            if file.suffix != ".pyc" and (room := room - size) >= 0:
                luggage.append((file.relative_to(self.folder).as_posix(), file.read_bytes()))
        return replace(self, luggage=tuple(luggage))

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
        return partial(self._at_home, self._at_home(self._load))

    def _load(self) -> Bot:
        module = sys.modules["thirtyone_bot"] = ModuleType("thirtyone_bot")
        module.__file__ = str(self._lodging / Path(self.path).name)
        exec(self._code, vars(module))
        found = getattr(module, self.callable, None)
        bot: Bot | None = found() if isinstance(found, type) else found
        if not callable(bot):
            raise _Unfit(f"{self.path} has no callable named {self.callable}.")
        return bot

    def _at_home(self, work: Callable[..., Any], *arguments: object) -> Any:
        with chdir(self._working_folder), home_in(self._lodging, self.luggage):
            return work(*arguments)

    @cached_property
    def _lodging(self) -> Path:
        """Its own folder; or, on a machine where that lacks its luggage, a folder of the cache."""
        paths = [(self.folder / name, data) for name, data in self.luggage]
        if all(path.is_file() and path.read_bytes() == data for path, data in paths):
            return self.folder
        from platformdirs import user_cache_path

        digest = sha256(repr((self.path, self.luggage)).encode()).hexdigest()[:32]
        folder = user_cache_path("thirtyone", appauthor=False) / "bots" / digest
        for name, data in self.luggage:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            replace_whole(folder / name, data)
        return folder

    @cached_property
    def _working_folder(self) -> str:
        """Where it lies, unless the only data that it names is in the current folder."""
        home, here = self._lodging, Path.cwd()
        _, texts = needs(self.source, home)
        stays = not home.is_dir() or (existing(texts, here) and not existing(texts, home))
        return str(here if stays else home)

    @cached_property
    def _code(self) -> CodeType:
        # So that a traceback shows its lines on a machine that doesn't have the file.
        lines = [line.decode(errors="replace") for line in self.source.splitlines(True)]
        linecache.cache[self.path] = (0, None, lines, self.path)
        try:
            return compile(self.source, self.path, "exec", dont_inherit=True)
        except SyntaxError as error:
            if re.search("null bytes|codec|encoding", error.msg):
                error.msg += ". Save the file as UTF-8"
            error.filename, error.lineno = self.path, error.lineno or 1  # Null bytes have neither.
            raise

    def __reduce__(self) -> tuple[object, ...]:
        return BotFile, (self.path, self.callable, self.source, self.luggage)


def _notebooks_code(file: Path) -> bytes:
    """Its code cells in order, without the commands that only Jupyter knows."""
    try:
        cells = json.loads(file.read_bytes())["cells"]
        code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
        return _NOTEBOOK_COMMAND.sub(r"\1pass", code).encode()
    except (ValueError, LookupError, TypeError, RecursionError):
        raise BadInput(f"{file.name} can't be read as a Jupyter notebook.") from None
