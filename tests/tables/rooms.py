"""A room with no server around it."""

import asyncio
import json
from contextlib import asynccontextmanager

from thirtyone.server import messages
from thirtyone.tables.database import Database, Write
from thirtyone.tables.hall import Hall
from thirtyone.tables.minds import Minds
from thirtyone.tables.presence import Viewer
from thirtyone.tables.store import Store


class Page:
    def __init__(self, room, key):
        self.room, self.raw = room, []
        self.viewer = Viewer(key, self.raw.append)

    @property
    def last(self):
        return json.loads(self.raw[-1])

    @property
    def game(self):
        return self.last["table"]["game"]

    async def ask(self, kind, **details):
        if kind in ("play", "next", "start"):
            details.setdefault("version", self.room.table.state.version)
        data = json.dumps({"type": kind, **details}).encode()
        await self.room.act(self.viewer, messages.read(messages.AT_TABLE, data))
        return self.last.get("why")


async def enter(room, key):
    page = Page(room, key)
    await room.enter(page.viewer)
    return page


@asynccontextmanager
async def hall_with(folder, *tables):
    database = Database(folder)
    database.write(Write(table.code, table.to_stored(), 0) for table in tables)
    hall = Hall(Store(database), Minds({}, folder))
    try:
        yield hall
    finally:
        await hall.close()


@asynccontextmanager
async def pages_at(folder, table, keys):
    async with hall_with(folder, table) as hall:
        room = await hall.find(table.code)
        yield [await enter(room, key) for key in keys]


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.005)
