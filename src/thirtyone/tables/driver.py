"""Moves a table on by itself: bots' moves, turns whose time has run out, and the next deal."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

from thirtyone.tables.interfaces import Alarm, Clock
from thirtyone.tables.ledger import Ledger
from thirtyone.tables.opponents import Opponents
from thirtyone.tables.pace import Pace
from thirtyone.tables.presence import Presence
from thirtyone.tables.replies import Refused
from thirtyone.tables.table import Table
from thirtyone.words.refusal import Refusal

RETRY_SECONDS = 2.0
SLEEP_SECONDS = 1.5
PROGRESS_SECONDS = 0.4
"""How often pages are shown a game that is being skipped through."""

log = logging.getLogger(__name__)


class Driver:
    def __init__(
        self,
        ledger: Ledger,
        presence: Presence,
        opponents: Opponents,
        clock: Clock,
        tell_everyone: Callable[[], None],
    ) -> None:
        self.pace = Pace(clock)
        self._ledger, self._presence, self._opponents = ledger, presence, opponents
        self._clock, self._tell_everyone = clock, tell_everyone
        self._alarm: Alarm | None = None
        self._due: float | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._is_moving = False
        self._told_at = 0.0

    @property
    def is_busy(self) -> bool:
        return bool(self._tasks)

    def stop(self) -> None:
        for pending in (self._alarm, *self._tasks):
            if pending:
                pending.cancel()

    def interrupt(self) -> None:
        """Time in which the table was out of reach counts against nobody."""
        self._presence.interrupt()
        self.pace.restart()
        self._due = None

    def notice_sleep(self) -> None:
        """An alarm that is long overdue shows that this device was asleep."""
        if self._due is not None and self._clock.time() > self._due + SLEEP_SECONDS:
            self.interrupt()

    def set_alarm(self, at_least: float = 0.0) -> None:
        self.notice_sleep()
        if self._alarm:
            self._alarm.cancel()
        table, presence, self._due = self._ledger.table, self._presence, None
        wait, mover = self.pace.wait(table, presence), table.seat_to_move()
        # Pages must also hear when a stand-in may be seated, and when hosting passes on.
        lapses = [self.pace.patience_left(), presence.grace_left(table.state.host)]
        if mover and mover.holder and presence.is_awaited(mover.holder):
            lapses.append(presence.grace_left(mover.holder))
        lapse = min((left for left in lapses if left > 0), default=None)
        if wait is not None and (lapse is None or wait <= lapse):
            # A phone looks up each second, or a sleep that ended about when it is due would be missed.
            wait = min(wait, 1.0) if presence.leader else wait
            self._ring_in(max(wait, at_least), lambda: self._spawn(self._move_on()))
        elif lapse and presence.viewers:
            self._ring_in(lapse + 0.01, self.refresh_soon)

    def _ring_in(self, seconds: float, ring: Callable[[], None]) -> None:
        def wake() -> None:
            self.notice_sleep()
            self._due = None
            ring()

        self._due = self._clock.time() + seconds
        self._alarm = self._clock.call_later(seconds, wake)

    def refresh_soon(self) -> None:
        async def refresh() -> None:
            async with self._ledger.lock:
                self._tell_everyone()

        self._spawn(refresh())

    async def _move_on(self) -> None:
        if self._is_moving:
            return
        self._is_moving = True
        try:
            await self._make_due_change()
        except Refusal as refusal:
            for viewer in self._presence.viewers:
                viewer.send(Refused.of(refusal))
            self.set_alarm(RETRY_SECONDS)
        except Exception:
            log.exception("A table could not move by itself.")
            self.set_alarm(RETRY_SECONDS)
        finally:
            self._is_moving = False

    async def _make_due_change(self) -> None:
        """A bot thinks outside the lock."""
        ledger = self._ledger
        async with ledger.lock:
            if not self.pace.is_due(ledger.table, self._presence):
                return self.set_alarm()
            version = ledger.table.state.version
        change = await self._decide(ledger.table)
        async with ledger.lock:
            table = ledger.table
            if version != table.state.version or not self.pace.is_due(table, self._presence):
                return self.set_alarm()
            if await ledger.change(lambda: change(table)):
                self.pace.note_move(table)
            if self.pace.skipping and not self._is_progress_due(table):
                return self.set_alarm()
            self._told_at = self._clock.time()
            return self._tell_everyone()

    async def _decide(self, table: Table) -> Callable[[Table], None]:
        if not table.seat_to_move():
            return lambda table: table.deal(self._presence.is_here)
        move = await self._opponents.move(table)
        return Table.seat_stand_in if move is None else lambda table: table.play_for_mover(move)

    def _is_progress_due(self, table: Table) -> bool:
        """Only in the middle of a round, where a page has no deal or reveal to act out."""
        is_mid_round = table.game and table.seat_to_move() and table.game.rounds[-1].history[1:]
        return bool(is_mid_round) and self._clock.time() > self._told_at + PROGRESS_SECONDS

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
