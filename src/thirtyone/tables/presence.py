"""Who is looking at a table right now, and so who is hosting it."""

from collections.abc import Callable
from dataclasses import dataclass

from thirtyone.tables.interfaces import Clock
from thirtyone.tables.replies import AnyReply
from thirtyone.tables.state import Key
from thirtyone.tables.table import Table

HOST_GRACE = 10.0
"""Seconds that a host may be gone, to reload or to send the link, before someone acts for them."""


@dataclass(eq=False)
class Viewer:
    """One open page."""

    key: Key
    send: Callable[[AnyReply], None]
    check_guess: Callable[[bool], None] = lambda is_right: None
    """Called when it names a table at which it has no seat. It may refuse."""


class Presence:
    def __init__(self, clock: Clock) -> None:
        self.viewers: list[Viewer] = []
        self._keys: set[Key] = set()
        self._now = clock.time
        self._host_seen = self._now()

    def __contains__(self, key: Key | None) -> bool:
        return key in self._keys

    def enter(self, viewer: Viewer) -> None:
        self.viewers.append(viewer)
        self._keys.add(viewer.key)

    def leave(self, viewer: Viewer, table: Table) -> None:
        self.viewers.remove(viewer)
        self._keys = {viewer.key for viewer in self.viewers}
        if viewer.key == table.state.host:
            self._host_seen = self._now()

    def players(self, table: Table) -> list[Key]:
        return [key for key in table.holders() if key in self]

    def host(self, table: Table) -> Key:
        """The host or, while the host is away, the first player who is here."""
        host = table.state.host
        if host in self or self.grace_left(table) > 0:
            return host
        return next(iter(self.players(table)), host)

    def grace_left(self, table: Table) -> float:
        return 0.0 if table.state.host in self else self._host_seen + HOST_GRACE - self._now()
