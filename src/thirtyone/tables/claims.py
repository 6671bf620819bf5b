"""Getting one's seat back: from another browser, or after it was given away or removed."""

import hashlib
from copy import copy

from thirtyone.tables.asking import Action, Asking
from thirtyone.tables.people import Key, Person
from thirtyone.tables.presence import Presence
from thirtyone.tables.state import Note, Seat
from thirtyone.tables.table import Table
from thirtyone.words.refusal import Refusal


def ticket(seat_id: int, asker: Key) -> int:
    """Names one request, and tells nothing of the asker's key."""
    return int.from_bytes(hashlib.sha256(f"{seat_id} {asker}".encode()).digest()[:6])


def judges(table: Table, presence: Presence, seat_id: int) -> list[Person]:
    """Who is asked: the seat's holder alone if she is here, or else the host, or else everyone."""
    for sole_judge in (table.seat_by_id(seat_id).holder, table.state.host):
        if sole_judge and presence.can_be_asked(sole_judge):
            return [sole_judge]
    return [person for person in table.holders() if presence.can_be_asked(person)]


class Claim(Action):
    """Ask for one's own seat back, from another browser."""

    seat: int

    def apply(self, asking: Asking) -> None:
        table, state, presence = asking.table, asking.table.state, asking.presence
        seat = table.seat_by_id(self.seat)
        if table.held_by(asking.person) or not seat.holder:
            raise Refusal("refused.notClaimable")
        is_taking_back = state.people.taken_from.get(seat.holder) == asking.key
        rival = state.claims.get(self.seat)
        if rival != asking.key and presence.is_open(rival) and not is_taking_back:
            raise Refusal("refused.rivalClaim")
        if rival:
            state.withdraw_claim(rival)
            state.tell(state.people.at(rival), Note("claim-refused"))
        Unclaim().apply(asking)
        Dismiss().apply(asking)
        if is_taking_back:
            _move(table, seat.holder, asking.key, Note("seat-taken-back", seat.name))
        elif state.is_alone and not presence.can_be_asked(seat.holder):
            # Nobody else has a seat, so the hand can be of no use against its player.
            _move(table, seat.holder, asking.key, _given(seat, None), with_cards=True)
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
            seat = table.seat_by_id(self.seat)
            assert seat.holder
            is_agreed = seat.holder == asking.person
            _move(
                table,
                seat.holder,
                asker,
                _given(seat, None if is_agreed else asking.name),
                is_agreed,
            )
        else:
            state.withdraw_claim(asker)
            state.tell(state.people.at(asker), Note("claim-refused", asking.name))


def _given(seat: Seat, by: str | None) -> Note:
    return Note("seat-given", by, [copy(seat)])


def move_unasked(table: Table, person: Person, to: Key) -> None:
    """Another phone gave this seat away while it ran the table."""
    seats = table.held_by(person)
    _move(table, person, to, _given(seats[0], None) if seats else None)


def _move(
    table: Table,
    person: Person,
    to: Key,
    note: Note | None,
    is_agreed: bool = False,
    with_cards: bool = False,
) -> None:
    """Someone goes on in another browser, with all that is theirs. The last one is told.

    Nobody can tell whose that browser really is. So a hand in play goes with its seat only if its
    own player passes it on, and otherwise a stand-in plays it out.
    """
    state = table.state
    left = state.people.browser_of(person)
    if state.host == state.people.at(to):
        state.host = person
    state.arrive(state.people.at(to))
    state.people.move(person, to, state.games, is_agreed)
    for seat in table.held_by(person):
        seat.stand_in = seat.is_leaving = False
        if table.has_cards(seat):
            may_see = seat.cards_with or (to if is_agreed or with_cards else left)
            seat.cards_with = None if may_see == to else may_see
    if note:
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
            Claim(note.seats[0].id).apply(asking)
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
