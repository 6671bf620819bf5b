"""A table in use. It has one writer at a time, and stores each change before anyone hears of it."""

import asyncio
import logging
import zlib
from collections.abc import Callable, Coroutine
from typing import Any

from thirtyone.tables import coaching
from thirtyone.tables.asking import Action, Answer, Asking
from thirtyone.tables.game_actions import Back
from thirtyone.tables.interfaces import Alarm, Clock, Storage, StorageError, Stored
from thirtyone.tables.opponents import Opponents
from thirtyone.tables.pace import Pace
from thirtyone.tables.presence import Presence, Viewer
from thirtyone.tables.reactions import React, Reactions
from thirtyone.tables.replies import Advice, Refused
from thirtyone.tables.snapshot import Moment
from thirtyone.tables.state import Key
from thirtyone.tables.table import Table
from thirtyone.words.refusal import Refusal

MAX_VIEWERS = 100
RETRY_SECONDS = 2.0

log = logging.getLogger(__name__)


class Room:
    def __init__(
        self, table: Table, stored: Stored, storage: Storage, clock: Clock, opponents: Opponents
    ) -> None:
        self.table = table
        self.presence = Presence(clock)
        self._stored, self._storage = stored, storage
        self._clock, self._opponents = clock, opponents
        self._pace, self._reactions = Pace(clock), Reactions(clock)
        self._lock = asyncio.Lock()
        self._alarm: Alarm | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._is_moving = False

    @property
    def is_idle(self) -> bool:
        return not (self.presence.viewers or self._tasks or self._lock.locked())

    async def enter(self, viewer: Viewer) -> None:
        async with self._lock:
            if len(self.presence.viewers) >= MAX_VIEWERS:
                self._make_way_for(viewer.key)
            if not self.presence.viewers:
                self._pace.restart()
            self.presence.enter(viewer)
            self._tell_everyone(newcomer=viewer)
        if any(seat.stand_in and seat.holder == viewer.key for seat in self.table.state.everyone):
            await self.act(viewer, Back())

    def leave(self, viewer: Viewer) -> None:
        if viewer not in self.presence.viewers:
            return
        self.presence.leave(viewer, self.table)
        self._refresh_soon()

    def close(self) -> None:
        for pending in (self._alarm, *self._tasks):
            if pending:
                pending.cancel()

    async def act(self, viewer: Viewer, action: Action) -> None:
        """Carry out what a page asks. It is sent a snapshot, unless this raises `Refusal`."""
        async with self._lock:
            before = self._fingerprint()
            if not isinstance(action, Answer) or action.version == self.table.state.version:
                await self._change(lambda: action.apply(self._asking(viewer.key)))
            if self._fingerprint() != before:
                self._tell_everyone()
            else:
                viewer.send(self._moment().snapshot_for(viewer.key))

    async def hint(self, viewer: Viewer) -> Advice:
        async with self._lock:
            return coaching.hint(self.table, viewer.key)

    def react(self, viewer: Viewer, request: React) -> None:
        reacted = self._reactions.accept(self.table, viewer.key, request)
        for each in self.presence.viewers:
            each.send(reacted)

    async def _change(self, change: Callable[[], None]) -> None:
        """Make a change and store it. If that fails, the table is as it was last stored."""
        version = self.table.state.version
        try:
            change()
            stored = self.table.to_stored()
            if stored != self._stored:
                await self._storage.save(self.table.code, stored, self._stored)
        except Refusal:
            raise
        except Exception as error:
            self.table = Table.restore(self.table.code, self._stored)
            if isinstance(error, StorageError):
                raise Refusal("refused.notSaved") from None
            raise
        self._stored = stored
        if self.table.state.version != version:
            self._pace.note_move(self.table)

    def _tell_everyone(self, newcomer: Viewer | None = None) -> None:
        moment = self._moment()
        for viewer in self.presence.viewers:
            viewer.send(moment.snapshot_for(viewer.key, first=viewer is newcomer))
        self._set_alarm()

    def _set_alarm(self, at_least: float = 0.0) -> None:
        if self._alarm:
            self._alarm.cancel()
        call_later = self._clock.call_later
        wait = self._pace.wait(self.table, self.presence)
        # Pages must also hear when a stand-in may be seated, and when hosting passes on.
        lapses = [self._pace.patience_left(), self.presence.grace_left(self.table)]
        lapse = min((left for left in lapses if left > 0), default=None)
        if wait is not None and (lapse is None or wait <= lapse):
            self._alarm = call_later(max(wait, at_least), lambda: self._spawn(self._move_on()))
        elif lapse and self.presence.viewers:
            self._alarm = call_later(lapse + 0.01, self._refresh_soon)

    async def _move_on(self) -> None:
        """Make the move or the deal that is due. A bot thinks outside the lock."""
        if self._is_moving:
            return None
        self._is_moving = True
        try:
            async with self._lock:
                if not self._is_due():
                    return self._set_alarm()
                version, deciding = self.table.state.version, self._decide()
            change = await deciding
            async with self._lock:
                if version != self.table.state.version or not self._is_due():
                    return self._set_alarm()
                await self._change(lambda: change(self.table))
                if self._pace.skipping:
                    self._set_alarm()
                else:
                    self._tell_everyone()
        except Refusal as refusal:
            for viewer in self.presence.viewers:
                viewer.send(Refused.of(refusal))
            self._set_alarm(RETRY_SECONDS)
        except Exception:
            log.exception("A table could not move by itself.")
            self._set_alarm(RETRY_SECONDS)
        finally:
            self._is_moving = False

    async def _decide(self) -> Callable[[Table], None]:
        """What the table does next by itself. It reads the table before it first waits."""
        table = self.table
        seat, step = table.seat_to_move(), table.scripted_step()
        if not seat or not table.game:
            return Table.deal
        if step:
            return lambda table: table.play(step.move)
        bot = None if seat.stand_in else seat.bot
        # At the daily deal, the same position gets the same answer for everybody.
        seed = (
            zlib.crc32(self._stored.record.rpartition("\nround ")[2].encode())
            if table.state.daily
            else None
        )
        seat_key = f"{table.code} {table.state.games} {seat.id}"
        move = await self._opponents.move(
            bot, table.game.view(table.game.turn), seat_key, self._stored.record, seed
        )
        return Table.seat_stand_in if move is None else lambda table: table.play_for_mover(move)

    def _is_due(self) -> bool:
        wait = self._pace.wait(self.table, self.presence)
        return wait is not None and wait < 0.02

    def _refresh_soon(self) -> None:
        async def refresh() -> None:
            async with self._lock:
                self._tell_everyone()

        self._spawn(refresh())

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _make_way_for(self, key: Key) -> None:
        """A crowd must not lock a player out, and nor must their own dead pages."""
        if not self.table.is_player(key):
            raise Refusal("refused.crowded", most=MAX_VIEWERS)
        if oldest := next((page for page in self.presence.viewers if page.key == key), None):
            oldest.send(Refused.of(Refusal("refused.openedElsewhere"), at_the_door=True))
            self.presence.leave(oldest, self.table)

    def _fingerprint(self) -> object:
        pace = self._pace
        return self._stored, pace.hurried, pace.skipping, len(pace.ready), pace.seen_at

    def _asking(self, key: Key) -> Asking:
        return Asking(key, self.table, self.presence, self._pace, self._opponents)

    def _moment(self) -> Moment:
        return Moment(self.table, self.presence, self._pace)
