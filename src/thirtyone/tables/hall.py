"""All of a server's tables. Those in use are in memory, and the rest are loaded on demand."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress

from thirtyone.tables.minds import Minds
from thirtyone.tables.room import NOT_SAVED, Room
from thirtyone.tables.state import Busy, Refusal
from thirtyone.tables.store import Store, StoreError
from thirtyone.tables.table import Table

# No vowels, so that no code spells a word.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 6
MAX_TABLES = 200_000
SWEEP_SECONDS = 30.0

log = logging.getLogger(__name__)


class Hall:
    def __init__(self, store: Store, minds: Minds) -> None:
        self.store, self.minds = store, minds
        self.rooms: dict[str, Room] = {}
        self._idle_at_last_sweep: set[str] = set()
        self._naming = asyncio.Lock()

    async def add(self, table: Table) -> str:
        """Store a new table, and give its code."""
        async with self._naming:
            if self.store.database.tables >= MAX_TABLES:
                raise Refusal("This server holds as many tables as it can.")
            try:
                code = await self.store.call(lambda database: _free_code(database.read))
                await self.store.save(code, table.to_stored(), None)
            except StoreError:
                raise Refusal(NOT_SAVED) from None
            self.store.database.tables += 1
        return code

    async def find(self, code: str) -> Room | None:
        self._idle_at_last_sweep.discard(code)
        if code not in self.rooms:
            try:
                stored = await self.store.call(lambda database: database.read(code))
                if stored is None:
                    return None
                table = await asyncio.to_thread(Table.restore, code, stored)
            except StoreError as error:
                log.error("A table could not be read: %s", ascii(str(error)))
                raise Busy("The server can't read this table just now.") from None
            except (ValueError, TypeError) as error:
                log.error("A stored table is damaged: %s", ascii(str(error)))
                raise Refusal(
                    "This table was damaged on the server's disk, and can't be opened."
                ) from None
            self.rooms.setdefault(code, Room(table, stored, self.store, self.minds))
        return self.rooms[code]

    async def sweep(self) -> None:
        """Let go of the rooms that were idle at two sweeps running, and of very old tables."""
        idle = {code for code, room in self.rooms.items() if room.is_idle}
        for code in idle & self._idle_at_last_sweep:
            del self.rooms[code]
        self._idle_at_last_sweep = idle & self.rooms.keys()
        in_use = list(self.rooms)
        with suppress(StoreError):
            await self.store.call(lambda database: database.forget_old_tables(in_use))

    async def close(self) -> None:
        for room in self.rooms.values():
            room.close()
        await self.store.close()

    async def keep_sweeping(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            await self.sweep()


def _free_code(is_taken: Callable[[str], object]) -> str:
    while is_taken(code := "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))):
        pass
    return code
