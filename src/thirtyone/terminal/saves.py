"""Keeps each terminal game on disk: its record, and beside it who sits where."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, dataclass, field
from datetime import datetime
from pathlib import Path

from thirtyone import record
from thirtyone.engine import Game
from thirtyone.engine.text import BadInput
from thirtyone.record.files import keep_new, replace_whole
from thirtyone.record.syntax import MAX_BYTES, TOO_LARGE
from thirtyone.record.write import Transcript
from thirtyone.terminal.mending import last_whole_moment

Tell = Callable[[str], None]


@dataclass
class Setup:
    bots: list[str | None]
    """Per seat: a bot's name, or `None` for a person."""
    bus: bool
    copy: str | None
    """Where the player asked for the record to be written too."""
    children: list[int] = field(default_factory=list)
    """Their seats."""


class GrowingFile:
    """A record that is appended to, and is never left with half of a move."""

    def __init__(self, path: Path, size: int = 0) -> None:
        self.path = path
        self.size = size

    def append(self, text: str) -> None:
        data = text.encode()
        with self.path.open("ab", buffering=0) as file:
            if os.fstat(file.fileno()).st_size != self.size:
                raise _changed(self.path)
            try:
                written = 0
                while written < len(data):
                    written += file.write(data[written:])
            except OSError as error:
                file.truncate(self.size)
                raise OSError(error.errno, error.strerror, str(self.path)) from None
        self.size += len(data)


class SavedGame:
    """`tell` is given what the player should know, but that need not stop the game."""

    def __init__(self, game: Game, setup: Setup, path: Path, tell: Tell) -> None:
        self.game, self.setup, self.path, self._tell = game, setup, path, tell
        self._transcript = Transcript(game)
        self._file = GrowingFile(path)
        self.copy: GrowingFile | None = None

    @classmethod
    def begin(
        cls, folder: Path, game: Game, setup: Setup, copy: Path | None, tell: Tell
    ) -> "SavedGame":
        """Every game gets files of its own, so a new one never costs an unfinished one."""
        heading = record.dumps(game)
        with ExitStack() as undo:
            if copy:
                _create(copy)
                undo.callback(copy.unlink)
            path = keep_new(heading, folder, f"{datetime.now():%Y-%m-%d-%H%M}")
            undo.callback(path.unlink)
            saved = cls(game, setup, path, tell)
            saved._open(copy)
            undo.pop_all()
        return saved

    @classmethod
    def resume(cls, folder: Path, copy: Path | None, tell: Tell) -> "SavedGame":
        """The unfinished game that was played last, or else the one recorded in `copy`."""
        copy = copy.resolve() if copy else None
        paths = [path.with_suffix(".txt") for path in folder.glob("*.json")]
        paths = sorted(filter(Path.exists, paths), key=lambda path: -path.stat().st_mtime_ns)
        if not paths:
            raise BadInput("There is no unfinished game to resume. Start one: thirtyone play")
        if copy and (its_own := [path for path in paths if _is_copied_to(path, copy)]):
            paths = its_own
        elif copy and copy.exists():
            raise _exists(copy)
        damaged: list[str] = []
        for path in paths:
            try:
                setup = _read_setup(path)
                game, mishap = _read_game(path, setup)
            except ValueError as error:
                damaged.append(str(error))
                continue
            for cause in damaged:
                tell(f"{cause} I left it alone, and this is an earlier game.")
            if mishap:
                tell(mishap)
            saved = cls(game, setup, path, tell)
            saved._open(copy or (Path(setup.copy) if setup.copy else None))
            return saved
        raise BadInput(damaged[0])

    def save(self) -> None:
        text = self._transcript.catch_up()
        before = self._file.size
        self._file.append(text)
        if before <= MAX_BYTES < self._file.size:
            self._tell(f"{TOO_LARGE} You can play on, but can't resume or review this game.")
        if self.copy:
            with self._copying(self.copy.path):
                self.copy.append(text)

    def close_finished(self) -> None:
        self.path.with_suffix(".json").unlink(missing_ok=True)

    def _open(self, copy: Path | None) -> None:
        """The record is written afresh, since another release may word its comments otherwise."""
        data = self._transcript.catch_up().encode()
        if copy:
            with self._copying(copy):
                so_far = copy.read_bytes() if copy.exists() else b""
                is_ours = _from_the_seats_on(data).startswith(_from_the_seats_on(so_far))
                if not (self.path.read_bytes().startswith(so_far) or is_ours):
                    raise _changed(copy)
                replace_whole(copy, data)
                self.copy = GrowingFile(copy, len(data))
        replace_whole(self.path, data)
        self._file = GrowingFile(self.path, len(data))
        self.setup.copy = str(copy.resolve()) if copy else None
        replace_whole(self.path.with_suffix(".json"), json.dumps(asdict(self.setup)).encode())

    @contextmanager
    def _copying(self, copy: Path) -> Iterator[None]:
        """The game does not depend on its copy, which the next resume tries again."""
        try:
            yield
        except (OSError, ValueError) as error:
            self.copy = None
            cause = f"{copy}: {error.strerror}." if isinstance(error, OSError) else error
            self._tell(f"The copy can't be written, but the game is still saved. {cause}")


def _read_game(path: Path, setup: Setup) -> tuple[Game, str | None]:
    """The game, and what to say if its file was cut off."""
    data, mishap = path.read_bytes(), None
    if setup.copy and (game := _longer_copy(Path(setup.copy), data)):
        mishap = "The saved game was cut off, so it goes on from its copy."
    else:
        try:
            game = record.load(path)
        except record.RecordError as error:
            try:
                game = last_whole_moment(data)
            except record.RecordError:
                raise BadInput(f"The saved game {path} is damaged. {error}") from None
            mishap = "The saved game was cut off, so it goes on from its last whole move."
    if len(setup.bots) != len(game.names):
        raise BadInput(f"The saved game {path} does not fit the seats listed beside it.")
    return game, mishap


def _longer_copy(copy: Path, saved: bytes) -> Game | None:
    """The copy's game, if it is as we wrote it and has all that was saved, and more."""
    with suppress(OSError, record.RecordError):
        game = record.load(copy)
        data = copy.read_bytes()
        is_ours = _from_the_seats_on(data) == _from_the_seats_on(record.dumps(game).encode())
        if is_ours and data != saved and data.startswith(saved.rstrip(b"\0")):
            return game
    return None


def _from_the_seats_on(data: bytes) -> bytes:
    """A record names the house rules that existed when it was begun, so that line may differ."""
    return data[max(0, data.find(b"\nseat 0 ")) :]


def _is_copied_to(record_path: Path, copy: Path) -> bool:
    try:
        return _read_setup(record_path).copy == str(copy)
    except ValueError:
        return False


def _read_setup(record_path: Path) -> Setup:
    path = record_path.with_suffix(".json")
    try:
        stored = json.loads(path.read_bytes())
        return Setup(
            list(stored["bots"]), stored["bus"], stored["copy"], list(stored.get("children", ()))
        )
    except (ValueError, TypeError, KeyError):
        raise BadInput(f"{path} is damaged.") from None


def _create(path: Path) -> None:
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        raise _exists(path) from None


def _changed(path: Path) -> BadInput:
    return BadInput(f"{path} was changed by another program, so I left it alone.")


def _exists(path: Path) -> BadInput:
    return BadInput(f"{path} already exists, and I won't write over it. Give --record a new name.")
