"""Who is looking at a table right now, and so who is hosting it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from thirtyone.tables.interfaces import Clock
from thirtyone.tables.people import Key, Person
from thirtyone.tables.replies import AnyReply
from thirtyone.tables.state import Seat
from thirtyone.tables.table import Table

HOST_GRACE = 10.0
"""Seconds that someone may be gone, to reload or to send the link, before the rest go on."""


@dataclass(eq=False)
class Viewer:
    """One open page."""

    key: Key
    send: Callable[[AnyReply], None]
    check_guess: Callable[[bool], None] = lambda is_right: None
    """Called when it names a table at which it has no seat. It may refuse."""
    is_aside: bool = False
    """The page shows another screen, and listens only so that it can call its player back."""


class Presence:
    def __init__(self, table: Callable[[], Table], clock: Clock, leader: Key | None) -> None:
        self.leader = leader
        """The browser that runs the table and holds its cards. On a server there is none."""
        self.viewers: list[Viewer] = []
        self._table, self._now = table, clock.time
        self._pages: Counter[Key] = Counter()
        self._opened = self._now()
        self._last_seen: dict[Person, float] = {}
        self._in_touch: set[Person] = set()

    def __contains__(self, person: Person | None) -> bool:
        return person is not None and self.is_open(self._table().state.people.browser_of(person))

    def is_open(self, key: Key | None) -> bool:
        return key in self._pages

    def can_be_asked(self, person: Person) -> bool:
        """They are here, or on another screen from which they can answer a question."""
        key = self._table().state.people.browser_of(person)
        return any(viewer.key == key for viewer in self.viewers)

    def enter(self, viewer: Viewer) -> None:
        self.viewers.append(viewer)
        if not viewer.is_aside:
            self._pages[viewer.key] += 1

    def leave(self, viewer: Viewer) -> None:
        self.viewers.remove(viewer)
        if viewer.is_aside:
            return
        self._pages -= Counter([viewer.key])
        table = self._table()
        if table.is_player(person := table.state.people.at(viewer.key)):
            self._last_seen[person] = self._now()

    def interrupt(self) -> None:
        """The table itself was out of reach, so it is as if it had only just been opened."""
        self._opened = self._now()
        self._in_touch.clear()
        self._last_seen.clear()

    def note_gone(self, person: Person) -> None:
        self._last_seen[person] = self._now() - HOST_GRACE

    def note_touch(self, person: Person) -> bool:
        """They have come or acted. Whether it is the first time since the table was opened."""
        is_first = person not in self._in_touch
        self._in_touch.add(person)
        return is_first

    def is_in_touch(self, person: Person | None) -> bool:
        return person in self._in_touch

    def is_awaited(self, person: Person) -> bool:
        """They have not yet had the time to find the table again."""
        return person not in self._in_touch and self.grace_left(person) > 0

    def players(self) -> list[Person]:
        """Those with a seat who are here, and mean to stay."""
        staying = (seat.holder for seat in self._table().staying() if seat.holder)
        return [person for person in dict.fromkeys(staying) if person in self]

    def is_here(self, seat: Seat) -> bool:
        """Its holder is, or was a moment ago, or is asking for it from another browser."""
        is_claimed = self.is_open(self._table().state.claims.get(seat.id))
        return is_claimed or (seat.holder is not None and self._is_about(seat.holder))

    def host(self) -> Person:
        """The host or, while the host is away, the first player who is here."""
        state = self._table().state
        stays = self._is_about(state.host)
        return state.host if stays else next(iter(self.players()), state.host)

    def grace_left(self, person: Person) -> float:
        seen = self._last_seen.get(person, self._opened)
        return 0.0 if person in self else seen + HOST_GRACE - self._now()

    def _is_about(self, person: Person) -> bool:
        return person in self or self.grace_left(person) > 0
