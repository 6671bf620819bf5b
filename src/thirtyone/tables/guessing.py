"""Whoever is out or waiting can guess who will pay the round. Nobody is shown a guess until it is over."""

from thirtyone.tables.asking import Action, Asking
from thirtyone.tables.people import Person
from thirtyone.tables.state import Seat
from thirtyone.tables.table import Table
from thirtyone.words.refusal import Refusal


def guesser(table: Table, person: Person) -> Seat | None:
    """Their seat, if they have nothing to do in the round in play."""
    seats = table.held_by(person)
    is_idle = table.seat_to_move() and seats and not any(map(table.has_cards, seats))
    return seats[0] if is_idle else None


class Guess(Action):
    """It names its round, so that a late one is no guess for the next."""

    game: int
    round: int
    seat: int
    """Its id."""

    def apply(self, asking: Asking) -> None:
        table, game = asking.table, asking.table.game
        own = guesser(table, asking.person)
        is_now = game and (self.game, self.round) == (table.state.games, len(game.rounds))
        if not (game and own and is_now) or game.view(None).knocker is not None:
            raise Refusal("refused.lateGuess")
        if not table.has_cards(table.seat_by_id(self.seat)):
            raise Refusal("refused.seatGone")
        table.state.guesses[own.id] = self.seat
