"""What people do at a table while a game is on."""

from thirtyone.tables.asking import Action, Answer, Asking
from thirtyone.tables.state import Note
from thirtyone.words.refusal import Refusal


class Play(Answer):
    move: str

    def apply(self, asking: Asking) -> None:
        seat = asking.table.seat_to_move()
        if not seat or not asking.table.is_to_move(asking.person):
            raise Refusal("refused.notYourTurn")
        asking.table.play(self.move)
        seat.stand_in = seat.is_leaving = False
        if asking.table.state.notes.get(asking.person) == Note("timed-out"):
            del asking.table.state.notes[asking.person]


class Seen(Answer):
    """The player's turn is on their screen, so their time may start."""

    def apply(self, asking: Asking) -> None:
        seat = asking.table.seat_to_move()
        if seat and seat.holder == asking.person:
            asking.pace.start_clock()


class Start(Answer):
    without_absent: bool = False

    def apply(self, asking: Asking) -> None:
        asking.require_lobby_host()
        presence = asking.presence
        asking.table.start_game(lambda seat: not self.without_absent or seat.holder in presence)


class Next(Answer):
    """Next round, or Play again."""

    def apply(self, asking: Asking) -> None:
        asking.require_player()
        if not asking.table.game or asking.table.seat_to_move():
            raise Refusal("refused.noRoundEnded")
        asking.pace.note_ready(asking.person)


class Lobby(Action):
    """It names the game to leave, so that a late one can't end the next."""

    game: int

    def apply(self, asking: Asking) -> None:
        asking.require_host()
        table = asking.table
        if not table.game or self.game != table.state.games:
            return
        if table.game.winner is None:
            for seat in table.state.seats:
                if seat.holder and seat.holder != asking.person and not seat.is_leaving:
                    table.state.notes.setdefault(seat.holder, Note("game-ended", asking.name))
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
                raise Refusal("refused.stillPlaying")
            asking.pace.skipping = True


class StandIn(Action):
    """Let a bot play for someone who has gone, or has kept the table waiting."""

    seat: int

    def apply(self, asking: Asking) -> None:
        asking.require_player()
        seat = asking.table.seat_by_id(self.seat)
        if not asking.pace.is_missed(seat, asking.table, asking.presence):
            raise Refusal("refused.notMissed", name=seat.name)
        seat.stand_in = True


class Back(Action):
    def apply(self, asking: Asking) -> None:
        for seat in asking.table.held_by(asking.person):
            if seat.stand_in:
                seat.stand_in = seat.is_leaving = False
                asking.pace.restart()
