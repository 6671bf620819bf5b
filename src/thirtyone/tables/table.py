"""A table: its seats, and the game that is played at it."""

from dataclasses import replace

import msgspec

from thirtyone import record
from thirtyone.bots.cast import character_for
from thirtyone.engine import Game, Rules
from thirtyone.engine.rules import MAX_PENNIES, USUAL_RULES
from thirtyone.engine.text import BadInput
from thirtyone.record.write import Transcript
from thirtyone.tables import daily, lesson
from thirtyone.tables.interfaces import Stored
from thirtyone.tables.state import FACES, MAX_SEATS, Key, Note, Seat, State
from thirtyone.words.names import checked_name
from thirtyone.words.refusal import Refusal


def rules_for(players: int, rules: Rules) -> Rules:
    """A table that is too big for its decks gets as many as it needs."""
    is_short = rules.decks and rules.decks < USUAL_RULES.decks_for(players)
    return replace(rules, decks=None) if is_short else rules


class Table:
    def __init__(self, code: str, state: State, record_text: str = "") -> None:
        self.code = code
        self.state = state
        self.game = None if state.in_lobby else record.loads(record_text)
        if self.game and len(self.game.names) != len(state.seats):
            raise ValueError("The record does not fit the seats.")
        if self.game and self.game.winner is not None and not state.scripted:
            state.last_finished = state.games  # An earlier release did not store this.
        self._record = record_text
        self._transcript = self.game and Transcript(self.game)
        if self._transcript:
            self._transcript.catch_up()

    @classmethod
    def restore(cls, code: str, stored: Stored) -> "Table":
        return cls(code, msgspec.json.decode(stored.state, type=State), stored.record)

    def to_stored(self) -> Stored:
        if self._transcript:
            self._record += self._transcript.catch_up()
        return Stored(msgspec.json.encode(self.state), self.state.games, self._record)

    # Who is who

    def seats_of(self, key: Key) -> list[int]:
        return [place for place, seat in enumerate(self.state.seats) if seat.holder == key]

    def holders(self) -> list[Key]:
        """Everyone with a seat in this game or the next, once each, in seating order."""
        seats = self.state.everyone
        return list(dict.fromkeys(seat.holder for seat in seats if seat.holder))

    def is_player(self, key: Key) -> bool:
        return key == self.state.host or key in self.holders()

    def name_of(self, key: Key) -> str | None:
        return next((seat.name for seat in self.state.everyone if seat.holder == key), None)

    def seat_by_id(self, seat_id: int) -> Seat:
        for seat in self.state.everyone:
            if seat.id == seat_id:
                return seat
        raise Refusal("refused.seatGone")

    def seat_to_move(self) -> Seat | None:
        return None if not self.game or self.game.turn is None else self.state.seats[self.game.turn]

    def needs_cover(self, key: Key) -> bool:
        return len(self.seats_of(key)) > 1 and not self.state.settings.open_hands

    def allows_hints(self) -> bool:
        is_alone = sum(not seat.bot for seat in self.state.seats) == 1
        return (self.state.settings.hints or is_alone) and not (
            self.state.scripted or self.state.daily
        )

    def only_bots_left(self) -> bool:
        if not self.game:
            return False
        standing = zip(self.state.seats, self.game.pennies, strict=True)
        return all(seat.bot or held is None for seat, held in standing)

    # Seating

    def add_person(self, name: str, holder: Key) -> None:
        self._add(checked_name(name, self._names()), 0, holder=holder)

    def put_back(self, seat: Seat, place: int) -> None:
        """A seat that was removed, with its wins and its head start."""
        self._check_room()
        checked_name(seat.name, self._names())
        if seat.face in (other.face for other in self.state.everyone):
            seat.face = self._free_face()
        (self.state.waiting if self.game else self.state.seats).insert(place, seat)

    def add_bot(self, bot: str) -> None:
        self._add(*character_for(bot, self._names()), bot=bot)

    def _names(self) -> list[str]:
        return [seat.name for seat in self.state.everyone]

    def _add(self, name: str, face: int, holder: Key | None = None, bot: str | None = None) -> None:
        state = self.state
        everyone = state.everyone
        self._check_room()
        # A bot keeps its own face, so whoever else wears that one gets another.
        free = self._free_face()
        if wearer := next((seat for seat in everyone if seat.face == face), None):
            if bot and not wearer.bot:
                wearer.face = free
            else:
                face = free
        state.seats_made += 1
        seat = Seat(state.seats_made, name, face, holder, bot)
        (state.waiting if self.game else state.seats).append(seat)

    def _check_room(self) -> None:
        if len(self.state.everyone) == MAX_SEATS:
            raise Refusal("refused.tableFull", most=MAX_SEATS)

    def _free_face(self) -> int:
        return min(set(range(FACES)) - {seat.face for seat in self.state.everyone})

    # Playing

    def scripted_step(self) -> lesson.Step | None:
        return lesson.step(self.game) if self.game and self.state.scripted else None

    def seat_stand_in(self) -> None:
        """For an author's bot that has failed, until the end of this game."""
        if seat := self.seat_to_move():
            seat.stand_in = True

    def start_game(self) -> None:
        state = self.state
        seats = state.everyone
        if len(seats) < 2:
            raise Refusal("refused.tooFewPlayers")
        rules = rules_for(len(seats), state.rules)
        pennies = [min(rules.pennies + seat.head_start, MAX_PENNIES) for seat in seats]
        # The script fits only the table that it was written for.
        state.scripted &= (state.games, rules, pennies) == (0, USUAL_RULES, [3, 3])
        if state.games and state.daily:
            state.daily = None
        dealer = (
            lesson.FIRST_DEALER if state.scripted else daily.FIRST_DEALER if state.daily else None
        )
        self.game = Game([seat.name for seat in seats], rules=rules, pennies=pennies, dealer=dealer)
        self._transcript, self._record = Transcript(self.game), ""
        state.seats, state.waiting, state.rules, state.in_lobby = seats, [], rules, False
        state.games += 1
        state.forget_notes("game-ended", "timed-out", "you-removed")
        for seat in seats:
            seat.stand_in &= not seat.bot
        self.deal()

    def return_to_lobby(self) -> None:
        state = self.state
        self.game = self._transcript = None
        state.seats, state.waiting, state.in_lobby = state.everyone, [], True
        state.version += 1

    def deal(self) -> None:
        """The next round, which after a game is the first of a new one."""
        if not self.game or self.game.winner is not None:
            self.start_game()
            return
        if self.state.daily:
            daily.deal(self.game, self.state.daily)
        else:
            (lesson.deal if self.state.scripted else Game.deal)(self.game)
        self._advance(self.game)

    def play(self, move: str) -> None:
        assert self.game
        if due := self.scripted_step():
            if move != due.move:
                raise Refusal(due.otherwise or "refused.notYourTurn")
            lesson.prepare(self.game, due)
        if self.state.daily and self.game.turn is not None:
            daily.prepare(self.game, self.state.daily)
        try:
            self.game.play(move)
        except BadInput:
            raise Refusal("refused.illegalMove") from None
        self._advance(self.game)

    def play_for_mover(self, move: str) -> None:
        """A bot's move. If it is made for a person whose time ran out, they are told."""
        seat = self.seat_to_move()
        self.play(move)
        if seat and seat.holder and not seat.stand_in:
            self.state.notes.setdefault(seat.holder, Note("timed-out"))

    def _advance(self, game: Game) -> None:
        self.state.version += 1
        if game.winner is not None and not self.state.scripted:
            self.state.seats[game.winner].wins += 1
            self.state.last_finished = self.state.games
