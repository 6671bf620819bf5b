"""Everything that a person can ask of a table, and who may ask it."""

from copy import copy
from dataclasses import dataclass
from time import monotonic
from typing import Annotated

from msgspec import Meta, Struct

from thirtyone.engine import Rules
from thirtyone.engine.rules import MAX_PENNIES
from thirtyone.tables import claims
from thirtyone.tables.minds import Minds
from thirtyone.tables.pace import Pace
from thirtyone.tables.presence import Presence
from thirtyone.tables.state import Key, Note, Refusal, Settings
from thirtyone.tables.table import Table
from thirtyone.words.names import NameTaken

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
        if asking.table.state.notes.get(asking.key) == Note("timed-out"):
            Dismiss().apply(asking)


class Seen(Answer):
    """The player's turn is on their screen, so their time may start."""

    def apply(self, asking: Asking) -> None:
        seat = asking.table.seat_to_move()
        if seat and seat.holder == asking.key:
            asking.pace.start_clock()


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
        table = asking.table
        if not table.game or self.game != table.state.games:
            return
        table.state.forget_notes("timed-out")
        if table.game.winner is None:
            for key in set(table.holders()) - {asking.key}:
                table.state.notes.setdefault(key, Note("game-ended", table.name_of(asking.key)))
        table.return_to_lobby()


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
        if asking.key in asking.table.holders():
            return
        try:
            asking.table.add_person(self.name, asking.key)
        except NameTaken as taken:
            raise Refusal(
                f"Someone here is already called {taken.name}. "
                "If that is you, choose “I already have a seat”. If not, add an initial."
            ) from None
        except ValueError as error:
            raise Refusal(str(error)) from None
        asking.table.state.arrive(asking.key)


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
        table, state = asking.table, asking.table.state
        if asking.key in table.holders() or table.seat_by_id(self.seat).bot:
            raise Refusal("You can't ask for that seat.")
        rival = state.claims.get(self.seat)
        if rival != asking.key and rival in asking.presence:
            raise Refusal("Someone else has just asked for that seat.")
        if rival:
            state.tell(rival, Note("claim-refused"))
        Unclaim().apply(asking)
        Dismiss().apply(asking)
        if claims.needs_no_judge(table, asking.presence):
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
        if asking.key not in claims.judges(table, asking.presence, self.seat):
            raise Refusal("Someone else was asked about that seat.")
        asker = state.claims.get(self.seat)
        if not asker or claims.ticket(self.seat, asker) != self.ticket:
            raise Refusal("That request has been withdrawn or answered.")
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
    claims.hand_over(state, [seat.id for seat in seats], to, was_host)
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
            raise Refusal("That seat is no longer at the table.")
        claims.hand_over(state, ids, asking.key, note.was_host)
        for key in usurpers:
            state.tell(key, Note("seat-taken-back", note.seats[0].name))

    def _put_back(self, table: Table, note: Note) -> None:
        [seat] = note.seats
        assert seat.holder
        try:
            table.put_back(seat, note.place)
        except ValueError as error:
            raise Refusal(str(error)) from None
        table.state.arrive(seat.holder)


AnyAction = (
    Play
    | Seen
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
    | Dismiss
    | Undo
)
