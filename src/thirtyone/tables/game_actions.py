"""What people do at a table while a game is on."""

from thirtyone.tables.asking import Action, Answer, Asking
from thirtyone.tables.state import Note
from thirtyone.words.refusal import Refusal


class Play(Answer):
    move: str

    def apply(self, asking: Asking) -> None:
        seat = asking.table.seat_to_move()
        if not seat or seat.holder != asking.key:
            raise Refusal("refused.notYourTurn")
        asking.table.play(self.move)
        seat.stand_in = False
        if asking.table.state.notes.get(asking.key) == Note("timed-out"):
            del asking.table.state.notes[asking.key]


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
            raise Refusal("refused.noRoundEnded")
        asking.pace.note_ready(asking.key)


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
        for seat in asking.table.state.everyone:
            if seat.holder == asking.key and seat.stand_in:
                seat.stand_in = False
                asking.pace.restart()
