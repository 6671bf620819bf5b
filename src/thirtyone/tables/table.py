"""A table: its seats, and the game that is played at it."""

from collections.abc import Callable
from dataclasses import replace

import msgspec

from thirtyone import record
from thirtyone.engine import Game, Rules
from thirtyone.engine.rules import USUAL_RULES, starting_pennies
from thirtyone.engine.text import BadInput
from thirtyone.record import marks
from thirtyone.record.write import Transcript
from thirtyone.tables.daily import DailyDeal
from thirtyone.tables.interfaces import Stored
from thirtyone.tables.ladder import LadderGame
from thirtyone.tables.lesson import Lesson
from thirtyone.tables.people import Person
from thirtyone.tables.script import Script
from thirtyone.tables.seating import Seating
from thirtyone.tables.state import Note, Seat, State
from thirtyone.tables.upgrade import upgrade
from thirtyone.words.refusal import Refusal


def rules_for(players: int, rules: Rules) -> Rules:
    """A table that is too big for its decks gets as many as it needs."""
    is_short = rules.decks and rules.decks < USUAL_RULES.decks_for(players)
    return replace(rules, decks=None) if is_short else rules


def finished_rounds(text: str, game: Game) -> str:
    """A game's record without the round in play, whose cards are still secret."""
    return text if game.turn is None else text.rpartition("\nround ")[0]


def _script_for(state: State) -> Script:
    if state.scripted:
        return Lesson()
    if state.daily:
        return DailyDeal(state.daily)
    return LadderGame(state.rung) if state.rung else Script()


class Table(Seating):
    def __init__(self, code: str, state: State, record_text: str = "") -> None:
        super().__init__(state)
        self.code = code
        self.game = None if state.in_lobby else record.loads(record_text)
        if self.game and len(self.game.names) != len(state.seats):
            raise ValueError("The record does not fit the seats.")
        upgrade(state, self.game)
        self.script = _script_for(state)
        self.record = record_text
        self._transcript = self.game and Transcript(self.game)
        if self._transcript:
            self._transcript.catch_up()

    @classmethod
    def restore(cls, code: str, stored: Stored) -> "Table":
        return cls(code, msgspec.json.decode(stored.state, type=State), stored.record)

    def to_stored(self) -> Stored:
        return Stored(msgspec.json.encode(self.state), self.state.games, self.record)

    def seat_to_move(self) -> Seat | None:
        return None if not self.game or self.game.turn is None else self.state.seats[self.game.turn]

    def has_cards(self, seat: Seat) -> bool:
        """In a round that is being played."""
        if not self.game or self.game.turn is None or seat not in self.state.seats:
            return False
        return self.state.seats.index(seat) in self.game.rounds[-1].hands

    def is_to_move(self, person: Person) -> bool:
        seat = self.seat_to_move()
        return bool(seat and seat.holder == person and not seat.cards_with)

    def guessed_right(self) -> list[int]:
        """Of a round that has just ended."""
        assert self.game
        losses = zip(self.state.seats, self.game.results[-1].losses, strict=True)
        paying = {seat.id for seat, loss in losses if loss}
        return [guesser for guesser, seat in self.state.guesses.items() if seat in paying]

    def names(self) -> tuple[str, ...]:
        """As they are now. The game keeps those that it began with."""
        return tuple(seat.name for seat in self.state.seats)

    def needs_cover(self, person: Person) -> bool:
        return len(self.seats_of(person)) > 1 and not self.state.settings_in_force.open_hands

    def allows_hints(self) -> bool:
        has_one_player = sum(not seat.bot for seat in self.state.seats) == 1
        return (self.state.settings.hints or has_one_player) and self.script.allows_help

    def timer(self) -> int:
        return self.state.settings.timer if self.script.allows_help else 0

    def only_bots_left(self) -> bool:
        if not self.game:
            return False
        standing = zip(self.state.seats, self.game.pennies, strict=True)
        return all(seat.bot or seat.is_leaving or held is None for seat, held in standing)

    def start_game(self, is_here: Callable[[Seat], bool] = lambda seat: True) -> None:
        state = self.state
        if sum(bool(seat.bot or is_here(seat)) for seat in self.staying()) < 2:
            raise Refusal("refused.tooFewPlayers")
        self.line_up(is_here)
        state.rules = rules_for(len(state.seats), state.rules)
        is_spent = state.games and not self.script.lasts
        if is_spent or not self.script.fits(state.rules, len(state.seats)):
            self._drop_script()
        pennies = [
            starting_pennies(state.rules, seat.extra_pennies * self.script.allows_help)
            for seat in state.seats
        ]
        self.game = Game(
            self.names(), rules=state.rules, pennies=pennies, dealer=self.script.first_dealer
        )
        self._transcript, self.record = Transcript(self.game), ""
        state.in_lobby, state.unmarked, state.right_guesses = False, [], {}
        if state.skip:
            state.gaps.append((state.games + 1, state.games + state.skip))
        state.games, state.skip = state.games + state.skip + 1, 0
        state.people.taken_from.clear()
        state.people.note_lineup(state.games, [seat.holder for seat in state.seats])
        state.forget_notes(
            "game-ended", "timed-out", "you-removed", "left-out", "went-on", "missed"
        )
        for seat in state.seats:
            seat.stand_in &= not seat.bot
        for seat in state.waiting:
            assert seat.holder
            state.tell(seat.holder, Note("left-out"))
        self.deal()

    def return_to_lobby(self) -> None:
        self.line_up(lambda seat: True)
        self._drop_script()
        self.game = self._transcript = None
        self.end_round()
        self.state.in_lobby = True
        self.state.version += 1
        self.state.forget_notes("timed-out", "left-out", "went-on", "missed")

    def deal(self, is_here: Callable[[Seat], bool] = lambda seat: True) -> None:
        """The next round, which after a game is the first of a new one, if there are two to play."""
        if self.game and self.game.winner is None:
            self.state.guesses = {}
            self.script.deal(self.game)
            return self._advance(self.game)
        try:
            self.start_game(is_here)
        except Refusal:
            self.return_to_lobby()

    def play(self, move: str) -> None:
        assert self.game
        self.script.prepare(self.game, move)
        try:
            self.game.play(move)
        except BadInput:
            raise Refusal("refused.illegalMove") from None
        self._advance(self.game)

    def play_for_mover(self, move: str) -> None:
        """A bot's move. Made for a person, it never counts as theirs, and if time ran out they are told."""
        seat = self.seat_to_move()
        if self.game and seat and seat.holder:
            self.state.unmarked.append(marks.moves_made(self.game))
            if not seat.plays_itself:
                self.state.notes.setdefault(seat.holder, Note("timed-out"))
        self.play(move)

    def give_up_seats(self, person: Person) -> None:
        """A stand-in finishes the game."""
        for seat in self.held_by(person):
            if self.game and seat in self.state.seats:
                seat.stand_in = seat.is_leaving = True
            else:
                self.remove(seat)

    def seat_stand_in(self) -> None:
        """For an author's bot that has failed, until the end of this game."""
        if seat := self.seat_to_move():
            seat.stand_in = True

    def end_round(self) -> None:
        for seat in self.state.everyone:
            seat.cards_with = None

    def _drop_script(self) -> None:
        self.script, self.state.scripted = Script(), False
        self.state.daily = self.state.rung = None

    def _advance(self, game: Game) -> None:
        state = self.state
        assert self._transcript
        self.record += self._transcript.catch_up()
        if state.unmarked and self.record.endswith("\n"):
            self.record += marks.mark(state.unmarked)
            state.unmarked = []
        state.version += 1
        if game.turn is None:
            self.end_round()
            for guesser in self.guessed_right():
                state.right_guesses[guesser] = state.right_guesses.get(guesser, 0) + 1
        if game.winner is not None and self.script.counts:
            state.last_finished = state.games
