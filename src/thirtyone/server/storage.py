"""The table service's storage. The moves that come during one commit share the next."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from time import perf_counter
from typing import Any, TypeVar

from thirtyone.server.database import Database, Write
from thirtyone.tables.interfaces import StorageError, Stored, StoredCount
from thirtyone.tables.results import Result
from thirtyone.words.refusal import Refusal

T = TypeVar("T")
MAX_TABLES = 200_000
QUICK_SECONDS = 0.02
"""A disk that commits within this is waited for in place: the way to a thread and back costs more."""
_ROWS_SEARCHED_AT_ONCE = 2000
log = logging.getLogger(__name__)


class SqliteStorage:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._tables = database.count_tables()
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: list[tuple[Write, asyncio.Future[bool]]] = []
        self._committer: asyncio.Task[None] | None = None
        self._is_failing = self._is_quick = False
        self._latest_call: Future[Any] = self._thread.submit(lambda: None)

    async def load(self, code: str) -> Stored | None:
        return await self.call(lambda database: database.read(code))

    async def record(self, code: str, game: int) -> str:
        return await self.call(lambda database: database.record(code, game))

    async def results(self, code: str) -> list[Result]:
        return await self.call(lambda database: database.results(code))

    async def tables_of(self, key: str) -> list[StoredCount]:
        """A few rows at a time, so that moves are committed in between."""
        found: list[StoredCount] = []
        for first in range(1, await self.call(Database.last_row) + 1, _ROWS_SEARCHED_AT_ONCE):
            rows = range(first, first + _ROWS_SEARCHED_AT_ONCE)
            found += await self.call(partial(Database.tables_naming, key=key, rows=rows))
        return found

    async def save(
        self, code: str, stored: Stored, before: Stored | None, result: Result | None
    ) -> None:
        """Returns once the table is on the disk."""
        if not before and self._tables >= MAX_TABLES:
            raise Refusal("refused.storeFull")
        already = len(before.record) if before and before.game == stored.game else 0
        saved = asyncio.get_running_loop().create_future()
        self._waiting.append((Write(code, stored, already, result), saved))
        self._committer = self._committer or asyncio.create_task(self._commit_all())
        if not await saved:
            raise StorageError
        self._tables += not before

    async def forget_old_tables(self, spare: list[str], keep_days: int | None) -> None:
        forgotten = await self.call(lambda database: database.forget_old_tables(spare, keep_days))
        self._tables -= forgotten

    async def call(self, work: Callable[[Database], T]) -> T:
        self._latest_call = call = self._thread.submit(work, self.database)
        try:
            return await asyncio.shield(asyncio.wrap_future(call))
        except sqlite3.Error as error:
            raise StorageError(str(error)) from None

    async def close(self) -> None:
        if self._committer:
            await self._committer
        await self.call(Database.close)
        self._thread.shutdown()

    async def _commit_all(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                writes = [write for write, _ in batch]
                if self._is_quick and self._latest_call.done():
                    outcomes = self._commit(writes)
                else:
                    outcomes = await loop.run_in_executor(self._thread, self._commit, writes)
                for (_, saved), outcome in zip(batch, outcomes, strict=True):
                    if not saved.done():
                        saved.set_result(outcome)
        finally:
            self._committer = None

    def _commit(self, writes: list[Write]) -> list[bool]:
        start, self._is_quick = perf_counter(), False
        try:
            self.database.write(writes)
        except Exception as error:  # Whatever it is, the rooms that wait must get an answer.
            if len(writes) > 1:
                # One table on a damaged page must not fail the others in its batch.
                return [self._commit([write])[0] for write in writes]
            if not self._is_failing:
                log.error("Moves are being refused, because they can't be saved: %s", error)
            self._is_failing = True
            return [False]
        self._is_failing, self._is_quick = False, perf_counter() - start < QUICK_SECONDS
        return [True] * len(writes)
