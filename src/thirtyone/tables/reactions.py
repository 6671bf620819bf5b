"""A few fixed, friendly reactions. They are passed on and never stored."""

from thirtyone.tables.asking import Request
from thirtyone.tables.interfaces import Clock
from thirtyone.tables.people import Person
from thirtyone.tables.replies import Reacted
from thirtyone.tables.script import Reaction
from thirtyone.tables.table import Table
from thirtyone.words.refusal import Busy, Refusal

SECONDS_APART = 2.0


class React(Request):
    reaction: Reaction


class Reactions:
    def __init__(self, clock: Clock) -> None:
        self._now = clock.time
        self._quiet_until: dict[Person, float] = {}

    def accept(self, table: Table, person: Person, request: React) -> Reacted:
        seats, now = table.held_by(person), self._now()
        if not seats:
            raise Refusal("refused.playersOnly")
        self._quiet_until = {who: until for who, until in self._quiet_until.items() if until > now}
        if person in self._quiet_until:
            raise Busy("refused.tooManyReactions")
        self._quiet_until[person] = now + SECONDS_APART
        return Reacted(seats[0].id, request.reaction)
