"""Getting one's seat back: from another browser, or after it was given away or removed."""

import hashlib
from copy import copy

from thirtyone.tables.asking import Action, Asking
from thirtyone.tables.people import Key, Person
from thirtyone.tables.presence import Presence
from thirtyone.tables.state import Note
from thirtyone.tables.table import Table
from thirtyone.words.refusal import Refusal


def ticket(seat_id: int, asker: Key) -> int:
    """Names one request, and tells nothing of the asker's key."""
    return int.from_bytes(hashlib.sha256(f"{seat_id} {asker}".encode()).digest()[:6])


def judges(table: Table, presence: Presence, seat_id: int) -> list[Person]:
    """Who is asked: the seat's own page, and the host or, failing the host, everyone seated."""
    holder, host = table.seat_by_id(seat_id).holder, table.state.host
    asked = [holder, host] if host != holder and presence.can_be_asked(host) else table.holders()
    return [person for person in dict.fromkeys(asked) if person and presence.can_be_asked(person)]


class Claim(Action):
    """Ask for one's own seat back, from another browser."""

    seat: int

    def apply(self, asking: Asking) -> None:
        table, state = asking.table, asking.table.state
        holder = table.seat_by_id(self.seat).holder
        is_hosts = asking.presence.host_stays and state.host in (holder, asking.person)
        if table.held_by(asking.person) or not holder or is_hosts:
            raise Refusal("refused.notClaimable")
        rival = state.claims.get(self.seat)
        if rival != asking.key and asking.presence.is_open(rival):
            raise Refusal("refused.rivalClaim")
        if rival:
            state.tell(state.people.at(rival), Note("claim-refused"))
        Unclaim().apply(asking)
        Dismiss().apply(asking)
        if state.is_alone:
            _give_seat(table, self.seat, asking.key, None)
        else:
            state.claims[self.seat] = asking.key


class Unclaim(Action):
    def apply(self, asking: Asking) -> None:
        asking.table.state.withdraw_claim(asking.key)


class Approve(Action):
    seat: int
    ticket: int
    yes: bool

    def apply(self, asking: Asking) -> None:
        table, state = asking.table, asking.table.state
        if asking.person not in judges(table, asking.presence, self.seat):
            raise Refusal("refused.notAsked")
        asker = state.claims.get(self.seat)
        if not asker or ticket(self.seat, asker) != self.ticket:
            raise Refusal("refused.claimGone")
        if self.yes:
            _give_seat(table, self.seat, asker, asking.name)
        else:
            state.withdraw_claim(asker)
            state.tell(state.people.at(asker), Note("claim-refused", asking.name))


def _give_seat(table: Table, seat_id: int, to: Key, by: str | None) -> None:
    seat = table.seat_by_id(seat_id)
    note = Note("seat-given", by, [copy(seat)], game=table.state.games)
    _move(table, seat_id, to, note)


def _move(table: Table, seat_id: int, to: Key, note: Note) -> None:
    """The seat's holder goes on in another browser, with all that is theirs. The last is told."""
    state, person = table.state, table.seat_by_id(seat_id).holder
    assert person
    left = state.people.browser_of(person)
    if state.host == state.people.at(to):
        state.host = person
    state.arrive(state.people.at(to))
    state.people.move(person, to, state.games)
    for seat in table.held_by(person):
        seat.stand_in = seat.is_leaving = False
    state.tell(state.people.at(left), note)


class Dismiss(Action):
    """The note has been read."""

    def apply(self, asking: Asking) -> None:
        asking.table.state.notes.pop(asking.person, None)


class Undo(Action):
    """Reverse what the asker's note tells of."""

    def apply(self, asking: Asking) -> None:
        table = asking.table
        note = table.state.notes.get(asking.person)
        if note and note.kind == "seat-given":
            seat = table.seat_by_id(note.seats[0].id)
            if note.game == table.state.games:
                _move(table, seat.id, asking.key, Note("seat-taken-back", seat.name))
            else:
                Claim(seat.id).apply(asking)
        elif note and note.kind == "you-removed":
            self._put_back(table, note)
        Dismiss().apply(asking)

    def _put_back(self, table: Table, note: Note) -> None:
        [seat] = note.seats
        assert seat.holder
        table.put_back(seat, note.place)
        table.state.arrive(seat.holder)
        if note.was_host:
            table.state.host = seat.holder
