"""What people do to a table's seats, rules and settings."""

from typing import Annotated

from msgspec import Meta

from thirtyone.engine import Rules
from thirtyone.engine.rules import MAX_PENNIES
from thirtyone.tables.asking import Action, Asking
from thirtyone.tables.state import Note, Settings
from thirtyone.words.names import likeness
from thirtyone.words.refusal import Refusal

HeadStartPennies = Annotated[int, Meta(ge=0, lt=MAX_PENNIES)]


class Join(Action):
    name: str

    def apply(self, asking: Asking) -> None:
        if asking.key in asking.table.holders():
            return
        for seat in asking.table.state.everyone:
            if not seat.bot and likeness(seat.name) == likeness(self.name):
                raise Refusal("refused.nameTaken", name=seat.name)
        asking.table.add_person(self.name, asking.key)
        asking.table.state.arrive(asking.key)


class AddBot(Action):
    bot: str

    def apply(self, asking: Asking) -> None:
        asking.require_lobby_host()
        asking.table.add_bot(asking.opponents.checked(self.bot))


class Remove(Action):
    seat: int

    def apply(self, asking: Asking) -> None:
        state, seat = asking.table.state, asking.table.seat_by_id(self.seat)
        if seat.holder != asking.key:
            asking.require_host()
        if asking.table.game and seat not in state.waiting:
            raise Refusal("refused.betweenGames")
        row = state.waiting if seat in state.waiting else state.seats
        if seat.holder:
            state.tell(seat.holder, Note("removed", asking.table.name_of(asking.key)))
            state.tell(asking.key, Note("you-removed", seats=[seat], place=row.index(seat)))
        row.remove(seat)
        if asker := state.claims.pop(seat.id, None):
            state.tell(asker, Note("claim-refused"))


class MoveSeat(Action):
    seat: int
    to: Annotated[int, Meta(ge=0, le=100)]

    def apply(self, asking: Asking) -> None:
        asking.require_lobby_host()
        seat = asking.table.seat_by_id(self.seat)
        asking.table.state.seats.remove(seat)
        asking.table.state.seats.insert(self.to, seat)


class HeadStart(Action):
    seat: int
    pennies: HeadStartPennies

    def apply(self, asking: Asking) -> None:
        asking.require_lobby_host()
        asking.table.seat_by_id(self.seat).head_start = self.pennies


class SetRules(Action):
    rules: Rules

    def apply(self, asking: Asking) -> None:
        asking.require_lobby_host()
        asking.table.state.rules = self.rules


class SetSettings(Action):
    settings: Settings

    def apply(self, asking: Asking) -> None:
        asking.require_host()
        if self.settings.timer != asking.table.state.settings.timer:
            asking.pace.restart()
        asking.table.state.settings = self.settings
