"""The SQLite file. Every call blocks, so only `SqliteStorage`'s thread makes them."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path, PurePath
from typing import NamedTuple

import msgspec

from thirtyone.engine.text import BadInput
from thirtyone.tables.interfaces import Stored, StoredCount
from thirtyone.tables.results import Result

FORMAT = 2
UNPLAYED_DAYS = 365
"""How long a table is kept at which no game was ever begun."""

_FORMAT_1 = """
CREATE TABLE tables (
    code TEXT PRIMARY KEY, state BLOB NOT NULL, game INTEGER NOT NULL, day INTEGER NOT NULL
);
CREATE INDEX tables_by_day ON tables (day);
-- A game's record, in the pieces that its moves added. `at` is where a piece starts.
CREATE TABLE records (
    code TEXT NOT NULL, game INTEGER NOT NULL, at INTEGER NOT NULL, text TEXT NOT NULL,
    PRIMARY KEY (code, game, at)
) WITHOUT ROWID;
"""
_FORMAT_2 = """
CREATE INDEX unplayed_by_day ON tables (day) WHERE game = 0;
CREATE TABLE results (
    code TEXT NOT NULL, game INTEGER NOT NULL, result BLOB NOT NULL, PRIMARY KEY (code, game)
) WITHOUT ROWID;
"""
_PUT_TABLES = """
INSERT INTO tables VALUES {} ON CONFLICT (code)
DO UPDATE SET state = excluded.state, game = excluded.game, day = excluded.day
"""
_ROWS_AT_ONCE = 200
Row = tuple[object, ...]


class Write(NamedTuple):
    code: str
    stored: Stored
    already: int
    """How much of the record is there already."""
    result: Result | None = None


class Database:
    def __init__(self, folder: Path) -> None:
        _require_writable(folder)
        self._path = path = folder / "tables.db"
        try:
            found = _format_of(path)
            if found > FORMAT:
                raise BadInput(
                    f"{path} is from a newer release of Thirty-One, so I left it alone. "
                    "Upgrade, or use another --data folder."
                )
            self._lock = _lock(folder)
            _keep_private(path)
            self.connection = sqlite3.connect(path, check_same_thread=False, timeout=1)
            self.connection.execute("PRAGMA journal_mode = WAL")
            self.connection.execute("PRAGMA synchronous = FULL")
            # On macOS, a plain sync stops at the drive's own cache.
            self.connection.execute("PRAGMA fullfsync = ON")
            if steps := "".join([_FORMAT_1, _FORMAT_2][found:]):
                self.connection.executescript(
                    f"BEGIN; {steps} PRAGMA user_version = {FORMAT}; COMMIT;"
                )
        except sqlite3.Error as error:
            raise BadInput(f"Can't open {path}: {error}.") from None

    def write(self, writes: Iterable[Write]) -> None:
        """All of them or, if it raises, none."""
        tables: list[Row] = []
        pieces: list[Row] = []
        results: list[Row] = []
        for code, stored, already, result in writes:
            tables.append((code, stored.state, stored.game, _today()))
            if piece := stored.record[already:]:
                pieces.append((code, stored.game, already, piece))
            if result:
                results.append((code, result.game, msgspec.json.encode(result)))
        with self.connection:
            self._insert("INSERT OR REPLACE INTO results VALUES {}", results)
            self._insert(_PUT_TABLES, tables)
            self._insert("INSERT OR REPLACE INTO records VALUES {}", pieces)

    def _insert(self, statement: str, rows: list[Row]) -> None:
        """Many rows to a statement: after each, this thread must queue for the interpreter."""
        for first in range(0, len(rows), _ROWS_AT_ONCE):
            some = rows[first : first + _ROWS_AT_ONCE]
            marks = ",".join([f"({','.join('?' * len(some[0]))})"] * len(some))
            self.connection.execute(
                statement.format(marks), [value for row in some for value in row]
            )

    def count_tables(self) -> int:
        try:
            return int(self.connection.execute("SELECT count(*) FROM tables").fetchone()[0])
        except sqlite3.Error as error:
            raise BadInput(f"Can't read {self._path}: {error}.") from None

    def read(self, code: str) -> Stored | None:
        row = self.connection.execute(
            "SELECT state, game FROM tables WHERE code = ?", (code,)
        ).fetchone()
        return Stored(row[0], row[1], self.record(code, row[1])) if row else None

    def record(self, code: str, game: int) -> str:
        pieces = self.connection.execute(
            "SELECT text FROM records WHERE code = ? AND game = ? ORDER BY at", (code, game)
        )
        return "".join(text for (text,) in pieces)

    def results(self, code: str) -> list[Result]:
        rows = self.connection.execute("SELECT result FROM results WHERE code = ?", (code,))
        return [msgspec.json.decode(result, type=Result) for (result,) in rows]

    def last_row(self) -> int:
        return int(self.connection.execute("SELECT max(rowid) FROM tables").fetchone()[0] or 0)

    def tables_naming(self, key: str, rows: range) -> list[StoredCount]:
        found = self.connection.execute(
            "SELECT code, game FROM tables WHERE rowid >= ? AND rowid < ? AND instr(state, ?)",
            (rows.start, rows.stop, key.encode()),
        )
        return [StoredCount(*row) for row in found]

    def forget_old_tables(self, spare: Iterable[str], keep_days: int | None, most: int = 50) -> int:
        """Delete a few tables that have long been unused. With no `keep_days`, only unplayed ones."""
        which = "day < ?" if keep_days else "day < ? AND game = 0"
        rows = self.connection.execute(
            f"SELECT code FROM tables WHERE {which} LIMIT ?",
            (_today() - (keep_days or UNPLAYED_DAYS), most),
        )
        old = set(rows) - {(code,) for code in spare}
        with self.connection:
            self.connection.executemany("DELETE FROM records WHERE code = ?", old)
            self.connection.executemany("DELETE FROM results WHERE code = ?", old)
            self.connection.executemany("DELETE FROM tables WHERE code = ?", old)
        return len(old)

    def close(self) -> None:
        self.connection.close()
        self._lock.close()


def _require_writable(folder: Path) -> None:
    """SQLite would say only that it can't open a file, or wait for the first move to say so."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise BadInput(
            f"Can't keep games in the folder {folder}: {error.strerror}. Name another with --data."
        ) from None
    for name in ("tables.db", "tables.db-wal", "tables.db-shm", "server.lock"):
        if (file := folder / name).exists() and not os.access(file, os.R_OK | os.W_OK):
            raise BadInput(f"Can't keep games in {file}: it is read-only, or another user's.")


def _format_of(path: Path) -> int:
    if not path.exists():
        return 0
    with closing(sqlite3.connect(read_only_uri(path.resolve()), uri=True)) as peek:
        return int(peek.execute("PRAGMA user_version").fetchone()[0])


def read_only_uri(path: PurePath) -> str:
    """SQLite refuses a URI with a host, so that of a Windows share goes into the path."""
    place = path.as_uri().removeprefix("file:")
    return f"file:{'' if place.startswith('///') else '//'}{place}?mode=ro"


def _keep_private(path: Path) -> None:
    """It holds every hand in play. SQLite gives its two other files the mode of the first."""
    if not path.exists():
        path.touch(0o600)
    for file in (path, Path(f"{path}-wal"), Path(f"{path}-shm")):
        with suppress(OSError):  # It may not be there, and some disks have no modes.
            file.chmod(file.stat().st_mode & 0o700)


def _lock(folder: Path) -> sqlite3.Connection:
    """SQLite's own file lock works on every system, and ends with the process that holds it."""
    lock = sqlite3.connect(folder / "server.lock", timeout=0.5, check_same_thread=False)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise BadInput(
            f"Another Thirty-One server is already using {folder}. "
            "Play on that one, stop it, or give this one another --data folder."
        ) from None
    return lock


def _today() -> int:
    return int(time.time() // 86_400)
