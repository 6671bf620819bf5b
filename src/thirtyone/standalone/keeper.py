"""A shared table's service as the relays' protocol sees it: it reports changes, and takes commands."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

import msgspec

from thirtyone.session.reception import Reception
from thirtyone.tables import arrangements, moving
from thirtyone.tables.interfaces import Storage
from thirtyone.tables.moving import Load
from thirtyone.tables.people import Key
from thirtyone.tables.results import Result
from thirtyone.tables.room import Room
from thirtyone.words.wire import Part, encode

log = logging.getLogger(__name__)


class _Report(Part, tag="report"):
    pass


class _Fork(Part, tag="fork"):
    pass


class _Merge(Part, tag="merge"):
    parts: dict[str, Any]


_COMMANDS: msgspec.json.Decoder[_Report | _Fork | _Merge | Load] = msgspec.json.Decoder(
    _Report | _Fork | _Merge | Load
)


class Keeper:
    def __init__(
        self,
        reception: Reception,
        storage: Storage,
        code: str,
        leader: Key,
        post: Callable[[str], None],
    ) -> None:
        self.code, self.leader = code, leader
        self._reception, self._storage, self._post = reception, storage, post
        self._tables = reception.service.tables
        self._tables.set_leader(code, leader)
        self._reported = b""
        self._commands: set[asyncio.Task[None]] = set()

    def hear(self, data: bytes) -> None:
        """Each command is answered with a report, or with none if it failed."""
        command = asyncio.ensure_future(self._answer(data))
        self._commands.add(command)
        command.add_done_callback(self._commands.discard)

    def note_stored(self, result: Result | None) -> None:
        """It comes before any page is told, so a member has a round before it is shown the hands."""
        if room := self._tables.rooms.get(self.code):
            before, report = self._reported, self._report(room)
            if result or self._reported != before:
                self._post(encode({"report": report, "result": result}).decode())

    def close(self) -> None:
        """The table runs elsewhere now, so what is in memory here is out of date."""
        if room := self._tables.rooms.pop(self.code, None):
            room.close()

    def _report(self, room: Room) -> msgspec.Raw:
        self._reported = encode(moving.report_of(room.table, self.leader))
        return msgspec.Raw(self._reported)

    async def _answer(self, data: bytes) -> None:
        async with self._reception.lock_for(self.code):
            try:
                report = self._report(await self._obey(_COMMANDS.decode(data)))
            except (
                Exception
            ):  # A command may hold what another phone sent, which could be anything.
                log.warning("A shared table could not be run.", exc_info=True)
                report = None
            self._post(encode({"report": report, "isAnswer": True}).decode())

    async def _obey(self, command: _Report | _Fork | _Merge | Load) -> Room:
        if isinstance(command, Load):
            return await self._load(command)
        room = await self._room()
        match command:
            case _Fork():
                await room.change(moving.fork)
            case _Merge(parts):
                await room.change(
                    lambda table: arrangements.merge(table, parts, room.presence.is_open)
                )
            case _Report():
                await room.change(lambda table: None)  # It waits for a move that is being stored.
        return room

    async def _load(self, load: Load) -> Room:
        table = moving.arrive(self.code, load, self.leader)
        if running := self._tables.rooms.get(self.code):
            running.close()
        try:
            before = await self._storage.load(self.code)
            await self._storage.save(self.code, table.to_stored(), before, None)
        finally:
            await self._reception.service.reload(self.code)
        room = await self._room()
        if load.without:
            # They have had their time, so the others need not wait for them again.
            room.presence.note_gone(table.state.people.at(load.without))
            room.presence.note_gone(table.state.host)
        return room

    async def _room(self) -> Room:
        room = await self._tables.find(self.code)
        if not room:
            raise LookupError("The table is not stored here.")
        return room
