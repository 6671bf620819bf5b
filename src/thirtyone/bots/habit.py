"""A way of playing that looks only at its own hand, the upcard, the table size and the lap."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from thirtyone.bots.knowledge import lap, players_in, without
from thirtyone.engine import DRAW, KNOCK, TAKE, Card, Move, Rules, View
from thirtyone.engine.scoring import TOP_SCORE, hand_score
from thirtyone.engine.text import BadInput

Worth = Callable[[Sequence[Card], Rules], int]
"""How much a player likes a hand of three, in tenths of a point. Only a 31 reaches the top."""
TOP_WORTH = 10 * TOP_SCORE


def plain_worth(hand: Sequence[Card], rules: Rules) -> int:
    return int(10 * hand_score(hand, rules))


@dataclass(frozen=True)
class Habit:
    knock_at: Callable[[int, int], int]
    """The lowest score to knock with, from the number of players in and the lap."""
    worth: Worth = plain_worth
    take_margin: int = 0
    """The upcard must add more than this to the hand's worth."""
    last_margin: int = 0
    """The same, on a last turn."""
    alert: bool = True
    """Takes an upcard that makes 31 before all else, and plays a last turn for the score alone."""

    def __call__(self, view: View) -> Move:
        is_last = self.alert and view.knocker is not None
        worth = plain_worth if is_last else self.worth
        if len(view.hand) == 4:
            return discard_by(view, worth)
        assert view.upcard
        taking = best_swap(view, worth, view.upcard)
        if DRAW not in view.legal_moves or (self.alert and taking == TOP_WORTH):
            return TAKE
        score = hand_score(view.hand, view.rules)
        if KNOCK in view.legal_moves and score >= self.knock_at(players_in(view), lap(view)):
            return KNOCK
        gain = taking - worth(view.hand, view.rules)
        return TAKE if gain > (self.last_margin if is_last else self.take_margin) else DRAW


def best_discard(view: View) -> Move:
    """The legal discard that leaves the highest score. Among equals, the lowest card."""
    return discard_by(view, plain_worth)


def discard_by(view: View, worth: Worth) -> Move:
    discards = {move.card: move for move in view.legal_moves if move.card}
    if not discards:
        raise BadInput("There is nothing to discard: draw or take a card first.")
    return discards[
        max(discards, key=lambda card: (worth(without(view.hand, card), view.rules), -card.number))
    ]


def best_swap(view: View, worth: Worth, new: Card) -> int:
    """The most that the hand could be worth with this card in it."""
    return max(worth([*without(view.hand, card), new], view.rules) for card in view.hand)
