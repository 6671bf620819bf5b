"""One round, from the deal to the moment that hands are shown."""

from collections.abc import Sequence

from thirtyone.engine.cards import DECK, Card
from thirtyone.engine.moves import DISCARD, DRAW, KNOCK, TAKE, IllegalMove, Move
from thirtyone.engine.rules import LAP_LIMIT, Rules
from thirtyone.engine.scoring import TOP_SCORE, hand_score
from thirtyone.engine.source import CardSource
from thirtyone.engine.view import Ending, Event


class Round:
    def __init__(self, order: Sequence[int], rules: Rules, decks: int, source: CardSource) -> None:
        """Deal to the seats in `order`, which is the order of play."""
        self._order = order
        self._rules = rules
        self._source = source
        self._turns = 0
        self._taken: Card | None = None
        self.stock = list(DECK * decks)
        self.hands = {seat: [self._next_card() for _ in range(3)] for seat in sorted(order)}
        self.pile = [self._next_card()]
        self.knocker: int | None = None
        self.history = [Event("upcard", card=self.pile[0])]
        # The two secrets that, with the history, make the round's record.
        self.dealt = {seat: tuple(hand) for seat, hand in self.hands.items()}
        self.drawn: list[Card] = []
        dealt_thirty_one = any(self.score(seat) == TOP_SCORE for seat in order)
        self.ending: Ending | None = "thirty-one" if dealt_thirty_one else None

    @property
    def turn(self) -> int:
        return self._order[self._turns % len(self._order)]

    def score(self, seat: int) -> float:
        return hand_score(self.hands[seat], self._rules)

    def legal_moves(self) -> tuple[Move, ...]:
        hand = self.hands[self.turn]
        moves = (DRAW, TAKE, KNOCK) if len(hand) == 3 else map(DISCARD.__getitem__, hand)
        return tuple(move for move in dict.fromkeys(moves) if not self._objection(move))

    def play(self, move: Move) -> None:
        if objection := self._objection(move):
            raise IllegalMove(objection)
        seat = self.turn
        hand = self.hands[seat]
        if move is DRAW:
            self._taken = None
            hand.append(self._next_card())
            self.drawn.append(hand[-1])
            self.history.append(Event("draw", seat))
        elif move is TAKE:
            self._taken = self.pile.pop()
            hand.append(self._taken)
            self.history.append(Event("take", seat, self._taken))
        elif move.card:
            hand.remove(move.card)
            self.pile.append(move.card)
            self.history.append(Event("discard", seat, move.card))
            self._end_turn(seat)
        else:
            self.knocker = seat
            self.history.append(Event("knock", seat))
            self._end_turn(seat)

    def _next_card(self) -> Card:
        return self._source.next_card(self.stock)

    def _objection(self, move: Move) -> str | None:
        """Why the seat to move may not make this move, if it may not."""
        hand = self.hands[self.turn]
        if move.card:
            return self._discard_objection(move.card, hand)
        if len(hand) == 4:
            return f"You can't {move} now: you have four cards, so discard one."
        if self._rules.opening_take and self._turns == 0 and move is not TAKE:
            return f"You can't {move}: at this table, a round opens by taking the upcard."
        return self._knock_objection() if move is KNOCK else None

    def _discard_objection(self, card: Card, hand: list[Card]) -> str | None:
        if len(hand) == 3:
            return "You can't discard yet: draw or take a card first."
        if card not in hand:
            return f"You can't discard the {card.symbol}: it isn't in your hand."
        if card is self._taken and hand.count(card) == 1:
            return f"You can't discard the {card.symbol}: you just took it."
        return None

    def _knock_objection(self) -> str | None:
        if self.knocker is not None:
            return "You can't knock: someone already has. This is your last turn."
        if not self._rules.first_lap_knock and self._turns < len(self._order):
            return "You can't knock on your first turn at this table."
        least = self._rules.min_knock
        if least and self.score(self.turn) < least:
            return f"You can't knock with {self.score(self.turn)}: this table needs {least}."
        return None

    def _end_turn(self, seat: int) -> None:
        self._turns += 1
        if self.score(seat) == TOP_SCORE:
            self.ending = "thirty-one"
        elif self.turn == self.knocker:
            self.ending = "knock"
        elif self.knocker is None and self._turns == LAP_LIMIT * len(self._order):
            self.ending = "lap limit"
        elif not self.stock and self._rules.empty_stock == "showdown":
            self.ending = "empty stock"
        elif not self.stock:
            self.stock, self.pile = self.pile[:-1], self.pile[-1:]
            self.history.append(Event("reshuffle"))
