"""A table in use: its open pages, what they ask of it, and what they are told."""

from collections.abc import Callable

from thirtyone.tables import coaching
from thirtyone.tables.asking import Action, Answer, Asking
from thirtyone.tables.coach_replies import Advice
from thirtyone.tables.driver import Driver
from thirtyone.tables.game_actions import Back
from thirtyone.tables.interfaces import Clock
from thirtyone.tables.ledger import Ledger
from thirtyone.tables.opponents import Opponents
from thirtyone.tables.people import Key, Person
from thirtyone.tables.presence import Presence, Viewer
from thirtyone.tables.reactions import React, Reactions
from thirtyone.tables.replies import Refused, Snapshot
from thirtyone.tables.snapshot import Moment
from thirtyone.tables.table import Table
from thirtyone.words.refusal import Refusal

MAX_VIEWERS = 100


class Room:
    def __init__(
        self, ledger: Ledger, clock: Clock, opponents: Opponents, leader: Key | None
    ) -> None:
        self._ledger, self._opponents = ledger, opponents
        self.presence = Presence(lambda: ledger.table, clock, leader)
        self._driver = Driver(ledger, self.presence, opponents, clock, self._tell_everyone)
        self._pace, self._reactions = self._driver.pace, Reactions(clock)

    @property
    def table(self) -> Table:
        return self._ledger.table

    @property
    def is_idle(self) -> bool:
        return not (self.presence.viewers or self._driver.is_busy or self._ledger.lock.locked())

    def person_at(self, viewer: Viewer) -> Person:
        return self.table.state.people.at(viewer.key)

    async def enter(self, viewer: Viewer) -> None:
        async with self._ledger.lock:
            if len(self.presence.viewers) >= MAX_VIEWERS:
                self._make_way_for(viewer)
            if not self.presence.viewers:
                self._pace.restart()
            self.presence.enter(viewer)
            self._note_touch(viewer)
            self._tell_everyone(newcomer=viewer)
        seats = self.table.held_by(self.person_at(viewer))
        if not viewer.is_aside and any(seat.stand_in and not seat.is_leaving for seat in seats):
            await self.act(viewer, Back())

    def leave(self, viewer: Viewer) -> None:
        if viewer in self.presence.viewers:
            self.presence.leave(viewer)
            self._driver.refresh_soon()

    def interrupt(self) -> None:
        self._driver.interrupt()
        self._driver.refresh_soon()

    def close(self) -> None:
        self._driver.stop()

    async def act(self, viewer: Viewer, action: Action) -> None:
        """Carry out what a page asks. It is sent a snapshot, unless this raises `Refusal`."""
        async with self._ledger.lock:
            before = self._fingerprint()
            self._note_touch(viewer)
            asking = Asking(viewer.key, self.table, self.presence, self._pace, self._opponents)
            is_stale = isinstance(action, Answer) and action.version != self.table.state.version
            if not is_stale and await self._ledger.change(lambda: action.apply(asking)):
                self._pace.note_move(self.table)
            if self._fingerprint() != before:
                self._tell_everyone(asker=viewer)
            else:
                viewer.send(self._moment().snapshot_for(viewer.key))

    async def change(self, change: Callable[[Table], None]) -> None:
        """One that no page has asked for."""
        async with self._ledger.lock:
            before = self._ledger.stored
            await self._ledger.change(lambda: change(self.table))
            if self._ledger.stored != before:
                self._tell_everyone()

    async def glance(self, key: Key) -> Snapshot:
        async with self._ledger.lock:
            return self._moment().snapshot_for(key)

    async def hint(self, viewer: Viewer) -> Advice:
        async with self._ledger.lock:
            return coaching.hint(self.table, self.person_at(viewer))

    def react(self, viewer: Viewer, request: React) -> None:
        reacted = self._reactions.accept(self.table, self.person_at(viewer), request)
        for each in self.presence.viewers:
            each.send(reacted)

    def _tell_everyone(self, newcomer: Viewer | None = None, asker: Viewer | None = None) -> None:
        """Whoever waits for an answer is told first, and the leader draws its own page last."""
        moment, leader = self._moment(), self.presence.leader
        for viewer in sorted(
            self.presence.viewers, key=lambda v: (v is not asker, v.key == leader)
        ):
            viewer.send(moment.snapshot_for(viewer.key, first=viewer is newcomer))
        self._driver.set_alarm()

    def _note_touch(self, viewer: Viewer) -> None:
        self._driver.notice_sleep()
        person, mover = self.person_at(viewer), self.table.seat_to_move()
        if viewer.is_aside:
            return
        if self.presence.note_touch(person) and mover and mover.holder == person:
            self._pace.restart()

    def _make_way_for(self, viewer: Viewer) -> None:
        """A crowd must not lock a player out, and nor must their own dead pages."""
        if not self.table.is_player(self.person_at(viewer)):
            raise Refusal("refused.crowded", most=MAX_VIEWERS)
        if oldest := next((page for page in self.presence.viewers if page.key == viewer.key), None):
            oldest.send(Refused.of(Refusal("refused.openedElsewhere"), at_the_door=True))
            self.presence.leave(oldest)

    def _fingerprint(self) -> object:
        pace = self._pace
        return self._ledger.stored, pace.hurried, pace.skipping, len(pace.ready), pace.seen_at

    def _moment(self) -> Moment:
        return Moment(self.table, self.presence, self._pace)
