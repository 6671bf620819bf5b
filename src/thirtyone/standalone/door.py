"""Carries JSON between the site's page and its sessions, one on each numbered channel."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from thirtyone.session.reception import Reception
from thirtyone.session.session import Carrier, Session
from thirtyone.session.visitor import Visitor
from thirtyone.standalone.keeper import Keeper
from thirtyone.standalone.storage import BrowserStorage, Database
from thirtyone.tables.interfaces import Lane
from thirtyone.tables.replies import Refused
from thirtyone.tables.results import Result
from thirtyone.tables.service import TableService
from thirtyone.words.refusal import Refusal

T = TypeVar("T")
OWN_KEY = "owner"
"""The key of the browser in which a table was made. Stored tables name it, so it can't change."""
_NOT_STORED = ("refused.notSaved", "refused.unreadable")
log = logging.getLogger(__name__)


class _OneThread:
    async def run(self, lane: Lane, work: Callable[[], T]) -> T:
        await asyncio.sleep(0)  # A move gets its turn between the steps of a review.
        return work()


class Door:
    def __init__(
        self,
        database: Database,
        post: Callable[[int, str], None],
        fail: Callable[[], None],
    ) -> None:
        """An empty post says that a channel's session is over. `fail` is for a fault outside any."""
        self._post, self._fail = post, fail
        self._storage = BrowserStorage(database, self.note_change, self._note_stored)
        loop = asyncio.get_event_loop()
        service = TableService(self._storage, loop, _OneThread(), leader=OWN_KEY)
        self._reception = Reception(service, loop)
        self._sessions: dict[int, Session] = {}
        self._keepers: dict[int, Keeper] = {}
        self._reloads: set[asyncio.Task[None]] = set()

    def ask(self, channel: int, text: str) -> None:
        """From the site's own page. Its first message opens the channel."""
        if channel not in self._sessions:
            self._open(channel, Visitor.owner(OWN_KEY), self._blame_browser)
        self.pass_on(channel, text)

    def admit(self, channel: int, key: str, code: str) -> None:
        """Open a channel to a shared table, for a guest or for this browser's own page."""
        if not key or channel in self._sessions:
            raise ValueError("A guest needs a key and a channel of their own.")
        if any((keeper.code, keeper.leader) == (code, key) for keeper in self._keepers.values()):
            self._open(channel, Visitor.leader(key, code), self._blame_browser)
        else:
            self._open(channel, Visitor.guest(key, code), self._unless_overtaken)

    def keep(self, channel: int, key: str, code: str) -> None:
        """Open a channel for the protocol that shares this table. `key` is this browser's there."""
        post = partial(self._post, channel)
        self._keepers[channel] = Keeper(self._reception, self._storage, code, key, post)

    def pass_on(self, channel: int, text: str) -> None:
        """For a guest's messages. It opens no channel, so a late one can't pass for the owner's."""
        if listener := self._sessions.get(channel) or self._keepers.get(channel):
            listener.hear(text.encode(errors="replace"))

    def close(self, channel: int) -> None:
        if listener := self._sessions.pop(channel, None) or self._keepers.pop(channel, None):
            listener.close()

    def interrupt(self, code: str) -> None:
        """The guests could not reach this table for a while."""
        if room := self._reception.service.tables.rooms.get(code):
            room.interrupt()

    def note_change(self, code: str) -> None:
        """Another tab has stored this table."""
        reloading = asyncio.ensure_future(self._reload(code))
        self._reloads.add(reloading)
        reloading.add_done_callback(self._reloads.discard)

    def _note_stored(self, code: str, result: Result | None) -> None:
        for keeper in self._keepers.values():
            if keeper.code == code:
                keeper.note_stored(result)

    def _open(
        self,
        channel: int,
        visitor: Visitor,
        reword: Callable[[Refused], Refused | None],
    ) -> None:
        def hang_up() -> None:
            self._reception.service.tables.sweep()
            if channel in self._sessions:
                self._post(channel, "")

        carrier = Carrier(lambda data: self._post(channel, data.decode()), hang_up, reword=reword)
        self._sessions[channel] = Session(self._reception, visitor, carrier)

    async def _reload(self, code: str) -> None:
        try:
            await self._reception.reload(code)
        except Exception:
            log.exception("A table could not be reloaded.")
            self._fail()

    def _unless_overtaken(self, refused: Refused) -> Refused | None:
        """Then the page is about to be shown what the other tab did."""
        is_overtaken = refused.why.code in _NOT_STORED and self._storage.latest == "overtaken"
        return None if is_overtaken else refused

    def _blame_browser(self, refused: Refused) -> Refused | None:
        if refused.why.code not in _NOT_STORED or self._storage.latest == "overtaken":
            return self._unless_overtaken(refused)
        refusal = Refusal("refused.browserStorage", cause=self._storage.latest)
        return Refused.of(refusal, at_the_door=refused.busy)
