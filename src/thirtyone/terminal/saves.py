"""Keeps each terminal game on disk: its record, and beside it who sits where."""

import json
import os
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path

from thirtyone import record
from thirtyone.engine import Game
from thirtyone.record.files import keep_new, replace_whole
from thirtyone.record.write import Transcript


@dataclass
class Setup:
    bots: list[str | None]
    """Per seat: a bot's name, or `None` for a person."""
    bus: bool
    copy: str | None
    """Where the player asked for the record to be written too."""


class GrowingFile:
    """A record that is appended to, and is never left with half of a move."""

    def __init__(self, path: Path, size: int = 0) -> None:
        self.path = path
        self._size = size

    def append(self, text: str) -> None:
        data = text.encode()
        with self.path.open("ab", buffering=0) as file:
            if os.fstat(file.fileno()).st_size != self._size:
                raise ValueError(f"{self.path} was changed by another program, so I left it alone.")
            try:
                written = 0
                while written < len(data):
                    written += file.write(data[written:])
            except OSError as error:
                file.truncate(self._size)
                raise OSError(error.errno, error.strerror, str(self.path)) from None
        self._size += len(data)


class SavedGame:
    def __init__(self, game: Game, setup: Setup, path: Path) -> None:
        self.game, self.setup, self.path = game, setup, path
        self._transcript = Transcript(game)
        self._files: list[GrowingFile] = []

    @classmethod
    def begin(cls, folder: Path, game: Game, setup: Setup, copy: Path | None) -> "SavedGame":
        """Every game gets files of its own, so a new one never costs an unfinished one."""
        if copy:
            _create(copy)
        saved = cls(game, setup, keep_new("", folder, f"{datetime.now():%Y-%m-%d-%H%M}"))
        saved._files = [GrowingFile(path) for path in (saved.path, copy) if path]
        saved.save()
        saved._write_setup(copy)
        return saved

    @classmethod
    def resume(cls, folder: Path, copy: Path | None) -> "SavedGame":
        """The unfinished game that was played last, or else the one recorded in `copy`."""
        copy = copy.resolve() if copy else None
        paths = [path.with_suffix(".txt") for path in folder.glob("*.json")]
        paths = sorted(filter(Path.exists, paths), key=lambda path: -path.stat().st_mtime_ns)
        if not paths:
            raise ValueError("There is no unfinished game to resume. Start one: thirtyone play")
        if copy and copy.exists():
            paths = [path for path in paths if _read_setup(path).copy == str(copy)]
            if not paths:
                raise _exists(copy)
        path = paths[0]
        try:
            saved = cls(record.load(path), _read_setup(path), path)
        except record.RecordError as error:
            raise ValueError(f"The saved game {path} is damaged. {error}") from None
        if len(saved.setup.bots) != len(saved.game.names):
            raise ValueError(f"The saved game {path} does not fit the seats listed beside it.")
        saved._reopen(copy or (Path(saved.setup.copy) if saved.setup.copy else None))
        return saved

    def save(self) -> None:
        text = self._transcript.catch_up()
        for file in self._files:
            file.append(text)

    def close_finished(self) -> None:
        self.path.with_suffix(".json").unlink(missing_ok=True)

    def _reopen(self, copy: Path | None) -> None:
        """The record is written afresh, since another release may word its comments otherwise."""
        data = self._transcript.catch_up().encode()
        so_far = copy.read_bytes() if copy and copy.exists() else b""
        if copy and not (self.path.read_bytes().startswith(so_far) or data.startswith(so_far)):
            raise _exists(copy)
        self._files = [GrowingFile(path, len(data)) for path in (self.path, copy) if path]
        for file in reversed(self._files):
            replace_whole(file.path, data)
        self._write_setup(copy)

    def _write_setup(self, copy: Path | None) -> None:
        self.setup.copy = str(copy.resolve()) if copy else None
        replace_whole(self.path.with_suffix(".json"), json.dumps(asdict(self.setup)).encode())


def _read_setup(record_path: Path) -> Setup:
    path = record_path.with_suffix(".json")
    try:
        stored = json.loads(path.read_bytes())
        return Setup(list(stored["bots"]), stored["bus"], stored["copy"])
    except (ValueError, TypeError, KeyError):
        raise ValueError(f"{path} is damaged. Delete it to resume an earlier game.") from None


def _create(path: Path) -> None:
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        raise _exists(path) from None


def _exists(path: Path) -> ValueError:
    return ValueError(
        f"{path} already exists, and I won't write over it. Give --record a new name."
    )
