"""The table service with no server around it."""

import asyncio
import json
from contextlib import asynccontextmanager

from thirtyone.server.database import Database, Write
from thirtyone.server.storage import SqliteStorage
from thirtyone.session import messages
from thirtyone.tables.presence import Viewer
from thirtyone.tables.requests import Enter
from thirtyone.tables.service import TableService
from thirtyone.words.catalogue import Phrase
from thirtyone.words.wire import encode


class Inline:
    """Workers that do all at once, in the caller's thread."""

    async def run(self, lane, work):
        await asyncio.sleep(0)
        return work()


def words(phrase):
    return str(Phrase(**phrase))


class Page:
    """It sees replies as a browser does, as JSON."""

    def __init__(self, service, key, code):
        self.service, self.code, self.raw = service, code, []
        self.viewer = Viewer(key, lambda reply: self.raw.append(encode(reply)))

    @property
    def room(self):
        return self.service.tables.rooms[self.code]

    @property
    def last(self):
        return json.loads(self.raw[-1])

    @property
    def game(self):
        return self.last["table"]["game"]

    async def ask(self, kind, **details):
        """Why it was refused, if it was."""
        if kind in ("play", "next", "start"):
            details.setdefault("version", self.room.table.state.version)
        data = json.dumps({"type": kind, **details}).encode()
        await self.service.ask(self.viewer, messages.read(messages.STAYING, data))
        return words(self.last["why"]) if "why" in self.last else None


async def enter(service, key, code="BBBBBB"):
    page = Page(service, key, code)
    await service.ask(page.viewer, Enter(code))
    return page


@asynccontextmanager
async def service_with(folder, *tables):
    """With its store, which is the server's."""
    store = SqliteStorage(Database(folder))
    store.database.write(Write(table.code, table.to_stored(), 0) for table in tables)
    service = TableService(store, asyncio.get_running_loop(), Inline())
    try:
        yield service, store
    finally:
        service.tables.close()
        await store.close()


@asynccontextmanager
async def pages_at(folder, table, keys):
    async with service_with(folder, table) as (service, _):
        yield [await enter(service, key) for key in keys]


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.005)
