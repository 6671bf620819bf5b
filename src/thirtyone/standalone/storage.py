"""The table service's storage, on the browser's own database."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Literal, Protocol

import msgspec

from thirtyone.tables.interfaces import StorageError, Stored, StoredCount
from thirtyone.tables.results import Result

Written = Literal["saved", "overtaken", "full", "blocked", "lost"]


class Database(Protocol):
    """`web/js/standalone/kept-tables.js`. A table travels as its state, its game's number and its record."""

    def readTable(self, code: str) -> Awaitable[tuple[str, int, str] | None]: ...

    def readRecord(self, code: str, game: int) -> Awaitable[str]: ...

    def countGames(self) -> Awaitable[Iterable[tuple[str, int]]]: ...

    def readResults(self, code: str) -> Awaitable[str]:
        """As JSON, like the result that is written."""

    def writeTable(
        self, code: str, state: str, game: int, record: str, state_before: str, result: str
    ) -> Awaitable[Written]: ...


class BrowserStorage:
    def __init__(
        self,
        database: Database,
        overtaken: Callable[[str], None],
        stored: Callable[[str, Result | None], None],
    ) -> None:
        self._database, self._overtaken, self._stored = database, overtaken, stored
        self.latest: Written = "saved"
        """How the last use of it went, which is the cause of a refusal."""

    async def load(self, code: str) -> Stored | None:
        try:
            found = await self._database.readTable(code)
        except Exception as error:  # JavaScript's errors have no class that can be named here.
            self.latest = "lost" if "UnknownError" in str(error) else "blocked"
            raise StorageError(str(error)) from None
        if not found:
            return None
        state, game, record = found
        return Stored(state.encode(), game, record)

    async def record(self, code: str, game: int) -> str:
        try:
            return await self._database.readRecord(code, game)
        except Exception as error:
            raise StorageError(str(error)) from None

    async def results(self, code: str) -> list[Result]:
        try:
            return msgspec.json.decode(await self._database.readResults(code), type=list[Result])
        except Exception as error:
            raise StorageError(str(error)) from None

    async def tables_of(self, key: str) -> list[StoredCount]:
        """Only this browser's own page may ask, and all the tables here are its own."""
        try:
            return [StoredCount(code, games) for code, games in await self._database.countGames()]
        except Exception as error:
            raise StorageError(str(error)) from None

    async def save(
        self, code: str, stored: Stored, before: Stored | None, result: Result | None
    ) -> None:
        """It is refused if another tab has stored the table since `before`."""
        self.latest = await self._database.writeTable(
            code,
            stored.state.decode(),
            stored.game,
            stored.record,
            before.state.decode() if before else "",
            msgspec.json.encode(result).decode(),
        )
        if self.latest == "overtaken":
            self._overtaken(code)
        if self.latest != "saved":
            raise StorageError(self.latest)
        self._stored(code, result)
