"""Getting one's seat back from another browser."""

import hashlib

from thirtyone.tables.presence import Presence
from thirtyone.tables.state import Key, State
from thirtyone.tables.table import Table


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
