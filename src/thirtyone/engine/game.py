"""A whole game: rounds, and the pennies between them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from thirtyone.engine.cards import Card, Cards, parse_cards, parse_hand
from thirtyone.engine.moves import IllegalMove, Move
from thirtyone.engine.round import Round
from thirtyone.engine.rules import USUAL_RULES, Rules, checked_rules
from thirtyone.engine.scoring import appraise
from thirtyone.engine.settlement import (
    Outcome,
    Pennies,
    is_whole,
    opening_standing,
    seats_after,
    settle,
)
from thirtyone.engine.source import CardSource
from thirtyone.engine.text import BadInput, quoted
from thirtyone.engine.view import Ending, Result, View


class Game:
    """A game of Thirty-One. It knows every card, so give a bot `view(seat)`, never the game."""

    def __init__(
        self,
        names: Iterable[str],
        *,
        rules: Rules = USUAL_RULES,
        seed: int | None = None,
        dealer: int | None = None,
        pennies: Iterable[int | None] | None = None,
    ) -> None:
        if seed is not None and not hasattr(seed, "__index__"):
            raise BadInput(f"A seed is a whole number, not {quoted(seed)}.")
        self.names = _checked_names(names)
        self.rules = checked_rules(rules)
        self.pennies: Pennies = opening_standing(len(self.names), pennies, rules)
        self.decks = rules.decks_for(len(self.names))
        self.source = CardSource(None if seed is None else int(seed))
        still_in = seats_after(-1, self.pennies)
        if dealer is None:
            dealer = still_in[self.source.choose(len(still_in))]
        elif self._checked_seat(dealer, "The dealer") not in still_in:
            raise BadInput(f"The dealer must still be in, and seat {dealer} is out.")
        self.dealer = int(dealer)
        self.first_dealer, self.first_pennies = self.dealer, self.pennies
        self.turn: int | None = None
        """The seat to move, or `None` when no round is in play."""
        self.winner: int | None = None
        self.rounds: list[Round] = []
        self._results: list[Result] = []
        self._results_given: tuple[Result, ...] = ()
        self._in_play: Round | None = None

    @property
    def results(self) -> tuple[Result, ...]:
        """The finished rounds. Copied only when asked for, or a long record would load slowly."""
        if len(self._results_given) < len(self._results):
            self._results_given = tuple(self._results)
        return self._results_given

    @property
    def result(self) -> Result | None:
        """The round that has just ended, or `None` during a round."""
        return self._results[-1] if self._results and not self._in_play else None

    def deal(
        self,
        *,
        hands: Sequence[Cards | None] | None = None,
        upcard: str | None = None,
        stock: Cards | None = None,
    ) -> None:
        """Start the next round. To stack it, name the hands, the upcard and any top cards."""
        if self.winner is not None:
            raise IllegalMove("You can't deal: the game is over.")
        if self._in_play:
            raise IllegalMove("You can't deal: a round is still in play.")
        is_stacked = (hands, upcard, stock) != (None, None, None)
        self.source.stack(self._stacked_cards(hands, upcard, stock) if is_stacked else ())
        order = seats_after(self.dealer, self.pennies)
        self._in_play = Round(order, self.rules, self.decks, self.source)
        if self.rounds:
            self.rounds[
                -1
            ].stock.clear()  # Nothing reads it again, and it is most of a round's size.
        self.rounds.append(self._in_play)
        self.turn = self._in_play.turn
        if self._in_play.ending:
            self._settle(self._in_play, self._in_play.ending)

    def legal_moves(self) -> tuple[Move, ...]:
        return self._in_play.legal_moves if self._in_play else ()

    def play(self, move: str) -> None:
        """Make a move, or its text, for the seat whose turn it is."""
        move = move if isinstance(move, Move) else Move(move)
        if not self._in_play:
            cause = "no round is in play" if self.winner is None else "the game is over"
            raise IllegalMove(f"You can't {move.action}: {cause}.")
        self._in_play.play(move)
        self.turn = self._in_play.turn
        if self._in_play.ending:
            self._settle(self._in_play, self._in_play.ending)

    def view(self, seat: int | None) -> View:
        """What `seat` may know. `view(None)` is a watcher's."""
        if seat is not None and seat is not self.turn:
            seat = self._checked_seat(seat, "A view's seat")
        common = (seat, self.turn, self.dealer, self.pennies, self.rules, self.results)
        if not self.rounds:
            return View(*common)
        latest = self.rounds[-1]
        return View(
            *common,
            hand=() if seat is None else tuple(latest.hands.get(seat, ())),
            upcard=latest.pile[-1] if latest.pile else None,
            stock_size=len(latest.stock),
            knocker=latest.knocker,
            legal_moves=self.legal_moves() if seat == self.turn else (),
            history=tuple(latest.history),
        )

    def _settle(self, ended: Round, ending: Ending) -> None:
        held = [ended.hands.get(seat) for seat in range(len(self.names))]
        shown = [appraise(hand, self.rules) if hand else None for hand in held]
        hands = tuple([hand.cards if hand else None for hand in shown])
        scores = tuple([hand.score if hand else None for hand in shown])
        outcome = Outcome.from_scores(scores, ended.knocker, self.rules)
        after = settle(self.pennies, self.dealer, outcome, self.rules)
        self.pennies, self.dealer, self.winner = after.pennies, after.dealer, after.winner
        self._results.append(
            Result(hands, scores, after.losses, after.pennies, ended.knocker, ending)
        )
        self._in_play = self.turn = None

    def _checked_seat(self, seat: int, role: str) -> int:
        if not is_whole(seat, len(self.names)):
            raise BadInput(f"{role} must be 0 to {len(self.names) - 1}, not {quoted(seat)}.")
        return int(seat)

    def _stacked_cards(
        self, hands: Sequence[Cards | None] | None, upcard: str | None, stock: Cards | None
    ) -> list[Card]:
        """The named cards in the order of dealing."""
        if hands is None or upcard is None:
            raise BadInput("A stacked deal needs both the hands and the upcard.")
        if (
            isinstance(hands, str)
            or not isinstance(hands, Sequence)
            or len(hands) != len(self.names)
        ):
            raise BadInput(f"Give a list with a hand for each of the {len(self.names)} seats.")
        cards: list[Card] = []
        for seat, (hand, held) in enumerate(zip(hands, self.pennies, strict=True)):
            if (hand is None) != (held is None):
                need = "is out, and gets no hand" if held is None else "is in, and needs a hand"
                raise BadInput(f"Seat {seat} {need}.")
            cards += () if hand is None else parse_hand(hand)
        cards += [Card(upcard), *parse_cards(stock or ())]
        check_copies(cards, self.decks)
        return cards


def check_copies(cards: Iterable[Card], decks: int) -> None:
    for card, copies in Counter(cards).items():
        if copies > decks:
            raise BadInput(f"The {card.symbol} is there {copies} times, but the game has {decks}.")


def _checked_names(names: Iterable[str]) -> tuple[str, ...]:
    if isinstance(names, Iterable) and not isinstance(names, str):
        names = tuple(names)
        if all(isinstance(name, str) for name in names):
            return names
    raise BadInput(f"Give the names as a list of text, like ['Ann', 'Bo'], not {quoted(names)}.")
