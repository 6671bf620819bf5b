"""Every table by its code. Those in use are in memory, and the rest are loaded on demand."""

import asyncio
import logging
import secrets

import msgspec

from thirtyone.tables.interfaces import Clock, Storage, StorageError, Workers
from thirtyone.tables.ledger import Ledger
from thirtyone.tables.opponents import Opponents
from thirtyone.tables.people import Key
from thirtyone.tables.room import Room
from thirtyone.tables.table import Table
from thirtyone.words.refusal import Busy, Refusal

# No vowels, so that no code spells a word.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 6

log = logging.getLogger(__name__)


class OpenTables:
    def __init__(
        self,
        storage: Storage,
        clock: Clock,
        workers: Workers,
        opponents: Opponents,
        leader: Key | None,
    ) -> None:
        self._storage, self._clock, self._workers = storage, clock, workers
        self._opponents, self._leader = opponents, leader
        self._leaders: dict[str, Key] = {}
        self.rooms: dict[str, Room] = {}
        self._idle_at_last_sweep: set[str] = set()
        self._naming = asyncio.Lock()

    async def add(self, table: Table) -> str:
        """Store a new table, and give its code."""
        async with self._naming:
            try:
                while await self._storage.load(code := _random_code()):
                    pass
                await self._storage.save(code, table.to_stored(), None, None)
            except StorageError:
                raise Refusal("refused.notSaved") from None
        return code

    async def find(self, code: str) -> Room | None:
        self._idle_at_last_sweep.discard(code)
        if code not in self.rooms:
            try:
                stored = await self._storage.load(code)
                if stored is None:
                    return None
                table = await self._workers.run("load", lambda: Table.restore(code, stored))
            except StorageError as error:
                log.error("A table could not be read: %s", ascii(str(error)))
                raise Busy("refused.unreadable") from None
            except (msgspec.DecodeError, ValueError, TypeError) as error:
                log.error("A stored table is damaged: %s", ascii(str(error)))
                raise Refusal("refused.damagedTable") from None
            leader = self._leaders.get(code, self._leader)
            room = Room(Ledger(table, stored, self._storage), self._clock, self._opponents, leader)
            self.rooms.setdefault(code, room)
        return self.rooms[code]

    def set_leader(self, code: str, key: Key) -> None:
        """At a table that has come from another phone, this browser has a key like any guest's."""
        self._leaders[code] = key
        if room := self.rooms.get(code):
            room.presence.leader = key

    def sweep(self) -> None:
        """Let go of the rooms that were idle at two sweeps running."""
        idle = {code for code, room in self.rooms.items() if room.is_idle}
        for code in idle & self._idle_at_last_sweep:
            del self.rooms[code]
        self._idle_at_last_sweep = idle & self.rooms.keys()

    def close(self) -> None:
        for room in self.rooms.values():
            room.close()


def _random_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
