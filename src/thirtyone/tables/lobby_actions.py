"""What people do to a table's seats, rules and settings."""

from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import replace

from thirtyone.engine import Rules
from thirtyone.engine.rules import MAX_PENNIES
from thirtyone.tables.asking import Action, Asking
from thirtyone.tables.state import Look, Note, Settings
from thirtyone.words.names import likeness
from thirtyone.words.refusal import Refusal

HeadStartPennies = Annotated[int, Meta(ge=0, lt=MAX_PENNIES)]


class Join(Action):
    name: str
    look: Look = field(default_factory=Look)

    def apply(self, asking: Asking) -> None:
        if asking.table.held_by(asking.person):
            return
        for seat in asking.table.state.everyone:
            if not seat.bot and likeness(seat.name) == likeness(self.name):
                raise Refusal("refused.nameTaken", name=seat.name)
        asking.table.add_person(self.name, asking.person, self.look)
        asking.table.state.arrive(asking.person)


class Rename(Action):
    seat: int
    name: str

    def apply(self, asking: Asking) -> None:
        seat = asking.table.seat_by_id(self.seat)
        if seat.holder != asking.person:
            raise Refusal("refused.notYourSeat")
        asking.table.rename(seat, self.name)


class SetLook(Action):
    """One's own or, for the host between games, any person's."""

    seat: int
    look: Look

    def apply(self, asking: Asking) -> None:
        seat = asking.table.seat_by_id(self.seat)
        if seat.holder != asking.person:
            # In a game, marking a child would open the hands on her device.
            asking.require_lobby_host()
        if not seat.bot:
            asking.table.set_look(seat, self.look)


class AddBot(Action):
    bot: str

    def apply(self, asking: Asking) -> None:
        asking.require_lobby_host()
        asking.table.add_bot(asking.opponents.checked(self.bot))


class Remove(Action):
    seat: int

    def apply(self, asking: Asking) -> None:
        table, state = asking.table, asking.table.state
        seat = table.seat_by_id(self.seat)
        if seat.holder != asking.person:
            asking.require_host()
        if table.game and seat not in state.waiting:
            raise Refusal("refused.betweenGames")
        if state.is_alone and table.held_by(asking.person) == [seat]:
            raise Refusal("refused.ownTable")
        place = table.remove(seat)
        if not seat.holder:
            return
        is_deposed = seat.holder == state.host != asking.person and not table.held_by(state.host)
        if is_deposed:
            state.host = asking.person
        state.tell(seat.holder, Note("removed", asking.name))
        state.tell(asking.person, Note("you-removed", None, [seat], place, is_deposed))


class Leave(Action):
    """For good. A stand-in finishes the game, and hosting passes on."""

    def apply(self, asking: Asking) -> None:
        table, state, person = asking.table, asking.table.state, asking.person
        if state.is_alone:
            raise Refusal("refused.ownTable")
        table.give_up_seats(person)
        state.notes.pop(person, None)
        if state.host == person:
            staying = [seat.holder for seat in table.staying() if seat.holder]
            state.host = next(iter([*asking.presence.players(), *staying]), person)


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
        asking.table.seat_by_id(self.seat).set_head_start(self.pennies)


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
        state, settings = asking.table.state, self.settings
        if len(asking.table.held_by(asking.person)) < 2:
            # Only those who share a device can open their hands to each other.
            settings = replace(settings, open_hands=state.settings_in_force.open_hands)
        state.choose_settings(settings)
