"""Everything that a person can ask of a table, and who may ask it."""

from dataclasses import dataclass
from time import monotonic
from typing import Annotated

from msgspec import Meta, Struct

from thirtyone.engine import Rules
from thirtyone.engine.rules import MAX_PENNIES
from thirtyone.tables.minds import Minds
from thirtyone.tables.pace import Pace
from thirtyone.tables.presence import Presence
from thirtyone.tables.state import Key, Refusal, Settings
from thirtyone.tables.table import Table

HeadStartPennies = Annotated[int, Meta(ge=0, lt=MAX_PENNIES)]


@dataclass(slots=True)
class Asking:
    """Who asks, and of what."""

    key: Key
    table: Table
    presence: Presence
    pace: Pace
    minds: Minds

    def require_host(self) -> None:
        if self.key != self.presence.host(self.table):
            raise Refusal("Only the host can do that.")

    def require_lobby_host(self) -> None:
        self.require_host()
        if self.table.game:
            raise Refusal("That can only be changed between games.")

    def require_player(self) -> None:
        if self.key != self.table.state.host and self.key not in self.table.holders():
            raise Refusal("Only a player at this table can do that.")


class Action(Struct, tag=str.lower, rename="camel", forbid_unknown_fields=True):
    def apply(self, asking: Asking) -> None:
        """Change the table, or raise `Refusal` and leave it as it was."""
        raise NotImplementedError


class Answer(Action):
    """An action that answers one moment of a game. Sent twice or too late, it does nothing."""

    version: int


class Play(Answer):
    move: str

    def apply(self, asking: Asking) -> None:
        seat = asking.table.seat_to_move()
        if not seat or seat.holder != asking.key:
            raise Refusal("It isn't your turn.")
        asking.table.play(self.move)
        seat.stand_in = False


class Start(Answer):
    def apply(self, asking: Asking) -> None:
        asking.require_lobby_host()
        asking.table.start_game()


class Next(Answer):
    """Next round, or Play again."""

    def apply(self, asking: Asking) -> None:
        asking.require_player()
        if not asking.table.game or asking.table.seat_to_move():
            raise Refusal("No round has just ended.")
        asking.pace.ready.setdefault(asking.key, monotonic())


class Lobby(Action):
    """It names the game to leave, so that a late one can't end the next."""

    game: int

    def apply(self, asking: Asking) -> None:
        asking.require_host()
        if asking.table.game and self.game == asking.table.state.games:
            asking.table.return_to_lobby()


class Hurry(Action):
    def apply(self, asking: Asking) -> None:
        asking.require_player()
        seat = asking.table.seat_to_move()
        asking.pace.hurried = bool(seat and seat.plays_itself)


class Skip(Action):
    def apply(self, asking: Asking) -> None:
        asking.require_player()
        game = asking.table.game
        if game and game.winner is None:
            if not asking.table.only_bots_left():
                raise Refusal("Someone is still playing.")
            asking.pace.skipping = True


class Join(Action):
    name: str

    def apply(self, asking: Asking) -> None:
        if asking.key not in asking.table.holders():
            asking.table.add_person(self.name, asking.key)
            Unclaim().apply(asking)


class AddBot(Action):
    bot: str

    def apply(self, asking: Asking) -> None:
        asking.require_lobby_host()
        asking.table.add_bot(asking.minds.checked(self.bot))


class Remove(Action):
    seat: int

    def apply(self, asking: Asking) -> None:
        state, seat = asking.table.state, asking.table.seat_by_id(self.seat)
        if seat.holder != asking.key:
            asking.require_host()
        if asking.table.game and seat not in state.waiting:
            raise Refusal("A seat can only be removed between games.")
        (state.waiting if seat in state.waiting else state.seats).remove(seat)
        state.claims.pop(seat.id, None)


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


class StandIn(Action):
    """Let a bot play for someone who has gone, or has kept the table waiting."""

    seat: int

    def apply(self, asking: Asking) -> None:
        asking.require_player()
        seat = asking.table.seat_by_id(self.seat)
        if not asking.pace.is_missed(seat, asking.table, asking.presence):
            raise Refusal(f"{seat.name} is here, and needs no stand-in.")
        seat.stand_in = True


class Back(Action):
    def apply(self, asking: Asking) -> None:
        for seat in asking.table.state.everyone:
            if seat.holder == asking.key and seat.stand_in:
                seat.stand_in = False
                asking.pace.restart()


class Claim(Action):
    """Ask for one's own seat back, from another browser."""

    seat: int

    def apply(self, asking: Asking) -> None:
        state = asking.table.state
        if asking.key in asking.table.holders() or asking.table.seat_by_id(self.seat).bot:
            raise Refusal("You can't ask for that seat.")
        rival = state.claims.get(self.seat)
        if rival != asking.key and rival in asking.presence:
            raise Refusal("Someone else has just asked for that seat.")
        Unclaim().apply(asking)
        state.claims[self.seat] = asking.key


class Unclaim(Action):
    def apply(self, asking: Asking) -> None:
        state = asking.table.state
        state.claims = {seat: key for seat, key in state.claims.items() if key != asking.key}


class Approve(Action):
    seat: int
    yes: bool

    def apply(self, asking: Asking) -> None:
        asking.require_host()
        table = asking.table
        former = table.seat_by_id(self.seat).holder
        claimant = table.state.claims.pop(self.seat, None)
        if not (claimant and self.yes):
            return
        for seat in table.state.everyone:
            if seat.holder == former:
                seat.holder, seat.stand_in = claimant, False
        if table.state.host == former:
            table.state.host = claimant


AnyAction = (
    Play
    | Start
    | Next
    | Lobby
    | Hurry
    | Skip
    | Join
    | AddBot
    | Remove
    | MoveSeat
    | HeadStart
    | SetRules
    | SetSettings
    | StandIn
    | Back
    | Claim
    | Unclaim
    | Approve
)
