"""One page's talk with the table service, over any carrier: some questions, or a stay at a table."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from thirtyone.session import messages
from thirtyone.session.limits import LongWork
from thirtyone.session.messages import Greeting, Outdated, Ping, Pong
from thirtyone.session.reception import Reception, refusal_for
from thirtyone.session.visitor import Visitor
from thirtyone.tables.presence import Viewer
from thirtyone.tables.replies import Refused
from thirtyone.tables.requests import Enter, Hint, Question
from thirtyone.words.refusal import Refusal
from thirtyone.words.wire import Reply, encode

log = logging.getLogger(__name__)


class Carrier(NamedTuple):
    """None of its functions may wait."""

    send: Callable[[bytes], None]
    hang_up: Callable[[], None]
    """Called once, however the session ends. Nothing is sent after it."""
    code: str = ""
    """The table, if the carrier was opened for one."""
    reword: Callable[[Refused], Refused | None] = lambda refused: refused
    """For a carrier that knows a refusal's cause better. `None` drops it."""


class _Left(Exception):
    pass


class Session:
    def __init__(self, reception: Reception, visitor: Visitor, carrier: Carrier) -> None:
        self._reception, self._visitor, self._carrier = reception, visitor, carrier
        self._service, self._quota = reception.service, reception.quota_for(visitor)
        self._token = ""
        self._inbox: asyncio.Queue[bytes | Exception] = asyncio.Queue()
        self._is_ending = False
        self._long_work: set[asyncio.Task[None]] = set()
        self._viewer: Viewer | None = None
        patience = self._quota.greeting_seconds
        self._alarm = reception.clock.call_later(patience, self.close) if patience else None
        self._running = asyncio.ensure_future(self._run())

    def hear(self, data: bytes) -> None:
        """It never waits. Messages are dealt with in the order in which they came."""
        if not self._is_ending:
            try:
                self._quota.count_message(self._inbox.qsize())
                self._inbox.put_nowait(data)
            except Refusal as refusal:
                self._end(refusal)

    def tell(self, news: Reply) -> None:
        """The carrier's own news, which only a page at a table is told."""
        if self._viewer and self._service.has_entered(self._viewer):
            self._send(news)

    def close(self) -> None:
        """The page has gone. The moves that it sent before are still made."""
        self._end(_Left())

    def _end(self, cause: Exception) -> None:
        if not self._is_ending:
            self._is_ending = True
            self._inbox.put_nowait(cause)

    async def _run(self) -> None:
        try:
            with self._quota.connection(), suppress(_Left):
                await self._open()
        except Exception as error:
            self._send(Refused.of(refusal_for(error), at_the_door=True))
        finally:
            self._is_ending = True
            for pending in (self._alarm, *self._long_work):
                if pending:
                    pending.cancel()
            self._carrier.hang_up()

    async def _open(self) -> None:
        while True:
            data = await self._next()
            try:
                opening = self._quota.read(messages.OPENING, data)
            except Refusal as refusal:
                # Not final: that would tell the page that its table is gone, which we don't know.
                return self._send(Refused.of(refusal))
            if isinstance(opening, Greeting):
                return await self._greet(opening)
            await self._ask(opening)

    async def _greet(self, greeting: Greeting) -> None:
        if self._alarm:
            self._alarm.cancel()
        if self._reception.build and greeting.build not in (None, self._reception.build):
            return self._send(Outdated())
        self._token = greeting.token
        key = self._visitor.key_by(self._token)
        viewer = Viewer(key, self._send, self._quota.check_guess, greeting.is_aside)
        enter = Enter(self._visitor.only_table or self._carrier.code or greeting.code)
        self._viewer, lock = viewer, self._reception.lock_for(enter.code)
        try:
            async with lock:
                await self._service.ask(viewer, enter)
                has_entered = self._service.has_entered(viewer)
            while has_entered:
                await self._attend(viewer, lock, await self._next())
        finally:
            async with lock:
                self._service.leave(viewer)

    async def _attend(self, viewer: Viewer, lock: asyncio.Lock, data: bytes) -> None:
        try:
            request = self._quota.read(messages.STAYING, data)
            if isinstance(request, Hint):
                self._quota.count_hint()
        except Refusal as refusal:
            return self._send(Refused.of(refusal))
        async with lock:
            if not self._service.has_entered(viewer):
                raise _Left
            if isinstance(request, Ping):
                return self._send(Pong())
            return await self._service.ask(viewer, request)

    async def _ask(self, question: Question) -> None:
        async def answer() -> None:
            reply = await self._reception.answer(self._visitor, self._token, self._quota, question)
            self._send(reply)

        if isinstance(question, LongWork):
            work = asyncio.ensure_future(answer())
            self._long_work.add(work)
            work.add_done_callback(self._long_work.discard)
        else:
            await answer()

    async def _next(self) -> bytes:
        item = await self._inbox.get()
        if isinstance(item, Exception):
            raise item
        return item

    def _send(self, reply: Reply) -> None:
        if worded := self._carrier.reword(reply) if isinstance(reply, Refused) else reply:
            self._post(encode(worded))

    def _post(self, data: bytes) -> None:
        try:
            self._carrier.send(data)
        except Exception:  # This may be in the middle of another session's move.
            log.exception("A reply could not be carried.")
            self.close()
