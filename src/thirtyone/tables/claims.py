"""Getting one's seat back: from another browser, or after it was given away or removed."""

import hashlib
from copy import copy

from thirtyone.tables.asking import Action, Asking
from thirtyone.tables.presence import Presence
from thirtyone.tables.state import Key, Note, State
from thirtyone.tables.table import Table
from thirtyone.words.refusal import Refusal


def ticket(seat_id: int, asker: Key) -> int:
    """Names one request, and tells nothing of the asker's key."""
    return int.from_bytes(hashlib.sha256(f"{seat_id} {asker}".encode()).digest()[:6])


def judges(table: Table, presence: Presence, seat_id: int) -> list[Key]:
    """Who is asked: the seat's own page, and the host or, failing the host, everyone seated."""
    holder, host = table.seat_by_id(seat_id).holder, table.state.host
    asked = [holder, host] if host != holder and host in presence else table.holders()
    return [key for key in dict.fromkeys(asked) if key and key in presence]


def needs_no_judge(table: Table, presence: Presence) -> bool:
    """At one person's table there is nobody else to ask, unless they sit waiting for friends."""
    host = table.state.host
    return table.holders() == [host] and (table.game is not None or host not in presence)


def hand_over(state: State, seat_ids: list[int], to: Key, with_hosting: bool) -> None:
    for seat in state.everyone:
        if seat.id in seat_ids:
            seat.holder, seat.stand_in = to, False
    if with_hosting:
        state.host = to
    state.arrive(to)


class Claim(Action):
    """Ask for one's own seat back, from another browser."""

    seat: int

    def apply(self, asking: Asking) -> None:
        table, state = asking.table, asking.table.state
        if asking.key in table.holders() or table.seat_by_id(self.seat).bot:
            raise Refusal("refused.notClaimable")
        rival = state.claims.get(self.seat)
        if rival != asking.key and rival in asking.presence:
            raise Refusal("refused.rivalClaim")
        if rival:
            state.tell(rival, Note("claim-refused"))
        Unclaim().apply(asking)
        Dismiss().apply(asking)
        if needs_no_judge(table, asking.presence):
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
        if asking.key not in judges(table, asking.presence, self.seat):
            raise Refusal("refused.notAsked")
        asker = state.claims.get(self.seat)
        if not asker or ticket(self.seat, asker) != self.ticket:
            raise Refusal("refused.claimGone")
        if self.yes:
            _give_seat(table, self.seat, asker, table.name_of(asking.key))
        else:
            state.withdraw_claim(asker)
            state.tell(asker, Note("claim-refused", table.name_of(asking.key)))


def _give_seat(table: Table, seat_id: int, to: Key, by: str | None) -> None:
    """With it go its holder's other seats, and their place as host."""
    state, former = table.state, table.seat_by_id(seat_id).holder
    assert former
    seats = [copy(seat) for seat in state.everyone if seat.holder == former]
    was_host = state.host == former
    hand_over(state, [seat.id for seat in seats], to, was_host)
    state.tell(former, Note("seat-given", by, seats, was_host=was_host))


class Dismiss(Action):
    """The note has been read."""

    def apply(self, asking: Asking) -> None:
        asking.table.state.notes.pop(asking.key, None)


class Undo(Action):
    """Reverse what the asker's note tells of."""

    def apply(self, asking: Asking) -> None:
        note = asking.table.state.notes.get(asking.key)
        if note and note.kind == "seat-given":
            self._take_back(asking, note)
        elif note and note.kind == "you-removed":
            self._put_back(asking.table, note)
        Dismiss().apply(asking)

    def _take_back(self, asking: Asking, note: Note) -> None:
        state, ids = asking.table.state, [seat.id for seat in note.seats]
        usurpers = {seat.holder for seat in state.everyone if seat.id in ids and seat.holder}
        if not usurpers:
            raise Refusal("refused.seatGone")
        hand_over(state, ids, asking.key, note.was_host)
        for key in usurpers:
            state.tell(key, Note("seat-taken-back", note.seats[0].name))

    def _put_back(self, table: Table, note: Note) -> None:
        [seat] = note.seats
        assert seat.holder
        table.put_back(seat, note.place)
        table.state.arrive(seat.holder)
