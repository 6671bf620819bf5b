"""Keeps a table and its stored copy the same."""

import asyncio
from collections.abc import Callable

from thirtyone.tables.interfaces import Storage, StorageError, Stored
from thirtyone.tables.results import result_of
from thirtyone.tables.table import Table
from thirtyone.words.refusal import Refusal


class Ledger:
    def __init__(self, table: Table, stored: Stored, storage: Storage) -> None:
        self.table, self.stored, self._storage = table, stored, storage
        self.lock = asyncio.Lock()
        """Held to change the table or to tell of it, so that nobody hears of what isn't stored."""

    async def change(self, change: Callable[[], object]) -> bool:
        """Whether the game has moved on. If storing fails, the table is as it was last stored."""
        table = self.table
        version, last_finished = table.state.version, table.state.last_finished
        try:
            change()
            stored, result = table.to_stored(), None
            if table.game and table.state.last_finished != last_finished:
                result = result_of(table, table.game)
            if stored != self.stored:
                await self._storage.save(table.code, stored, self.stored, result)
        except Refusal:
            raise
        except Exception as error:
            self.table = Table.restore(self.table.code, self.stored)
            if isinstance(error, StorageError):
                raise Refusal("refused.notSaved") from None
            raise
        self.stored = stored
        return self.table.state.version != version
