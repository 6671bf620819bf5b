"""Carries a page's requests to the table service, and the replies back, as JSON.

A channel is one question, or one stay at a table. All that a browser stores is its owner's, so
there are no tokens here, and no limits.
"""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, TypeVar

import msgspec

from thirtyone.standalone.storage import BrowserStorage, Database
from thirtyone.tables import requests
from thirtyone.tables.interfaces import Lane
from thirtyone.tables.presence import Viewer
from thirtyone.tables.replies import AnyReply, Refused, encode
from thirtyone.tables.service import TableService
from thirtyone.words.refusal import Refusal

T = TypeVar("T")
OWNER = "owner"
"""The key that holds every person's seat. It is stored, so it can't change."""
_NOT_STORED = ("refused.notSaved", "refused.unreadable")
log = logging.getLogger(__name__)


class _OneThread:
    async def run(self, lane: Lane, work: Callable[[], T]) -> T:
        await asyncio.sleep(0)  # A move gets its turn between the steps of a review.
        return work()


class Door:
    def __init__(
        self, database: Database, post: Callable[[int, str], None], fail: Callable[[], None]
    ) -> None:
        self._post, self._fail = post, fail
        self._storage = BrowserStorage(database, self.note_change)
        self._service = TableService(self._storage, asyncio.get_event_loop(), _OneThread())
        self._viewers: dict[int, Viewer] = {}
        self._long_work: dict[int, asyncio.Task[None]] = {}
        self._changed: set[str] = set()
        self._in_order = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()

    def ask(self, channel: int, text: str) -> None:
        viewer = self._viewers.setdefault(channel, Viewer(OWNER, partial(self._send, channel)))
        try:
            request: requests.AnyRequest = msgspec.json.decode(text, type=requests.AnyRequest)
        except (msgspec.DecodeError, UnicodeError) as error:
            return viewer.send(Refused.of(Refusal("refused.notUnderstood", cause=str(error))))
        if isinstance(request, requests.Review | requests.Puzzle):
            self._long_work[channel] = self._spawn(self._service.ask(viewer, request))
        else:
            self._spawn(self._ask_in_order(viewer, request))
        return None

    def close(self, channel: int) -> None:
        if work := self._long_work.pop(channel, None):
            work.cancel()
        if viewer := self._viewers.pop(channel, None):
            self._spawn(self._leave(viewer))

    def note_change(self, code: str) -> None:
        """Another tab has stored this table."""
        if code not in self._changed:
            self._changed.add(code)
            self._spawn(self._reload(code))

    async def _ask_in_order(self, viewer: Viewer, request: requests.AnyRequest) -> None:
        async with self._in_order:
            await self._service.ask(viewer, request)

    async def _leave(self, viewer: Viewer) -> None:
        async with self._in_order:
            self._service.leave(viewer)
            self._service.tables.sweep()

    async def _reload(self, code: str) -> None:
        async with self._in_order:
            self._changed.discard(code)
            await self._service.reload(code)

    def _send(self, channel: int, reply: AnyReply) -> None:
        if isinstance(reply, Refused) and reply.why.code in _NOT_STORED:
            if self._storage.latest == "overtaken":
                return  # The page is about to be shown what the other tab did.
            refusal = Refusal("refused.browserStorage", cause=self._storage.latest)
            reply = Refused.of(refusal, at_the_door=reply.busy)
        self._post(channel, encode(reply).decode())

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._finish)
        return task

    def _finish(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("A request failed.", exc_info=task.exception())
            self._fail()
