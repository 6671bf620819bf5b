"""What all the sessions of one table service share. Every question is answered here."""

import asyncio
import logging
from weakref import WeakValueDictionary

from thirtyone.session.limits import LimitedQuota, Quota, Usage
from thirtyone.session.visitor import Visitor
from thirtyone.tables.interfaces import Clock
from thirtyone.tables.presence import Viewer
from thirtyone.tables.replies import AnyReply, Refused
from thirtyone.tables.requests import Question
from thirtyone.tables.service import TableService
from thirtyone.words.refusal import Refusal

log = logging.getLogger(__name__)


class Reception:
    def __init__(self, service: TableService, clock: Clock, build: str | None = None) -> None:
        """With no build, a page of any is let in."""
        self.service, self.clock, self.build = service, clock, build
        self._usage = Usage(clock.time)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._stale: set[str] = set()

    def quota_for(self, visitor: Visitor) -> Quota:
        return Quota() if visitor.address is None else LimitedQuota(self._usage, visitor.address)

    def lock_for(self, code: str) -> asyncio.Lock:
        """A session holds it to come, act or go, so that none does while its table is reloaded."""
        return self._locks.setdefault(code.upper(), asyncio.Lock())

    async def reload(self, code: str) -> None:
        """Another service has stored this table."""
        if code not in self._stale:
            self._stale.add(code)
            async with self.lock_for(code):
                self._stale.discard(code)
                await self.service.reload(code)

    async def answer(
        self, visitor: Visitor, token: str, quota: Quota, question: Question
    ) -> AnyReply:
        replies: list[AnyReply] = []
        try:
            question = visitor.confined(question)
            viewer = Viewer(visitor.key_by(token), replies.append, quota.check_guess)
            with quota.question(question):
                await self.service.ask(viewer, question)
            return replies[0]
        except Exception as error:
            return Refused.of(refusal_for(error))


def refusal_for(error: Exception) -> Refusal:
    """A fault of ours is logged, and stops only the visitor who met it."""
    if isinstance(error, Refusal):
        return error
    log.error("A request failed.", exc_info=error)
    return Refusal("refused.broken")
