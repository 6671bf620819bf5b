"""One round, from the deal to the moment that hands are shown."""

from collections.abc import Sequence
from functools import cache

from thirtyone.engine.cards import DECK, Card
from thirtyone.engine.moves import DISCARD, DRAW, KNOCK, TAKE, IllegalMove, Move
from thirtyone.engine.rules import LAP_LIMIT, Rules
from thirtyone.engine.scoring import TOP_SCORE, hand_score
from thirtyone.engine.source import CardSource
from thirtyone.engine.view import Ending, Event

# Events are immutable and few, so each is made once.
_event = cache(Event)


class Round:
    def __init__(self, order: Sequence[int], rules: Rules, decks: int, source: CardSource) -> None:
        """Deal to the seats in `order`, which is the order of play."""
        self._order = order
        self._rules = rules
        self._source = source
        self._turns = 0
        self._has_taken = False
        self.stock = list(DECK * decks)
        self.hands = {seat: source.deal(self.stock, 3) for seat in sorted(order)}
        self.pile = source.deal(self.stock, 1)
        self.knocker: int | None = None
        self.history = [_event("upcard", card=self.pile[0])]
        # The two secrets that, with the history, make the round's record.
        self.dealt = {seat: tuple(hand) for seat, hand in self.hands.items()}
        self.drawn: list[Card] = []
        self.scores = {seat: hand_score(hand, rules) for seat, hand in self.hands.items()}
        self.ending: Ending | None = "thirty-one" if TOP_SCORE in self.scores.values() else None
        self.turn = order[0]
        self.legal_moves = self._find_legal_moves()

    def play(self, move: Move) -> None:
        if move not in self.legal_moves:
            raise IllegalMove(self._objection(move))
        seat = self.turn
        hand = self.hands[seat]
        if move is DRAW:
            self._has_taken = False
            hand += self._source.deal(self.stock, 1)
            self.drawn.append(hand[-1])
            self.history.append(_event("draw", seat))
        elif move is TAKE:
            self._has_taken = True
            hand.append(self.pile.pop())
            self.history.append(_event("take", seat, hand[-1]))
        elif move.card:
            hand.remove(move.card)
            self.scores[seat] = hand_score(hand, self._rules)
            self.pile.append(move.card)
            self.history.append(_event("discard", seat, move.card))
            self._end_turn(seat)
        else:
            self.knocker = seat
            self.history.append(_event("knock", seat))
            self._end_turn(seat)
        self.legal_moves = self._find_legal_moves()

    def _find_legal_moves(self) -> tuple[Move, ...]:
        if self.ending:
            return ()
        hand = self.hands[self.turn]
        if len(hand) == 4:
            # One copy of a taken card must stay. Its twin, held from before, may go.
            return tuple({DISCARD[card]: None for card in (hand[:3] if self._has_taken else hand)})
        if self._rules.opening_take and self._turns == 0:
            return (TAKE,)
        return (DRAW, TAKE) if self._knock_objection() else (DRAW, TAKE, KNOCK)

    def _objection(self, move: Move) -> str:
        """Why a move is not among the legal ones."""
        hand = self.hands[self.turn]
        if move.card and len(hand) == 3:
            return "You can't discard yet: draw or take a card first."
        if move.card:
            cause = "you just took it" if move.card in hand else "it isn't in your hand"
            return f"You can't discard the {move.card.symbol}: {cause}."
        if len(hand) == 4:
            return f"You can't {move} now: you have four cards, so discard one."
        if self.legal_moves == (TAKE,):
            return f"You can't {move}: at this table, a round opens by taking the upcard."
        return str(self._knock_objection())

    def _knock_objection(self) -> str | None:
        if self.knocker is not None:
            return "You can't knock: someone already has. This is your last turn."
        if not self._rules.first_lap_knock and self._turns < len(self._order):
            return "You can't knock on your first turn at this table."
        score, least = self.scores[self.turn], self._rules.min_knock
        if score < least:
            return f"You can't knock with {score}: this table needs {least}."
        return None

    def _end_turn(self, seat: int) -> None:
        self._turns += 1
        self.turn = self._order[self._turns % len(self._order)]
        if self.scores[seat] == TOP_SCORE:
            self.ending = "thirty-one"
        elif self.turn == self.knocker:
            self.ending = "knock"
        elif self.knocker is None and self._turns == LAP_LIMIT * len(self._order):
            self.ending = "lap limit"
        elif not self.stock and self._rules.empty_stock == "showdown":
            self.ending = "empty stock"
        elif not self.stock:
            self.stock, self.pile = self.pile[:-1], self.pile[-1:]
            self.history.append(_event("reshuffle"))
