"""A way of playing that looks only at its own hand, the upcard, the table size and the lap."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from thirtyone.bots.knowledge import lap, players_in, without
from thirtyone.engine import DRAW, KNOCK, TAKE, Card, Move, Rules, View
from thirtyone.engine.scoring import TOP_SCORE, hand_score

Worth = Callable[[Sequence[Card], Rules], int]
"""How much a player likes a hand of three, in tenths of a point."""


def plain_worth(hand: Sequence[Card], rules: Rules) -> int:
    return int(10 * hand_score(hand, rules))


@dataclass(frozen=True)
class Habit:
    knock_at: Callable[[int, int], int]
    """The lowest score to knock with, from the number of players in and the lap."""
    worth: Worth = plain_worth
    take_margin: int = 0
    """The upcard must add more than this to the hand's worth."""
    alert: bool = True
    """Takes an upcard that makes 31 before all else, and plays a last turn for the score alone."""

    def __call__(self, view: View) -> Move:
        worth = plain_worth if self.alert and view.knocker is not None else self.worth
        if len(view.hand) == 4:
            return best_discard(view, worth)
        if DRAW not in view.legal_moves:
            return TAKE
        if self.alert and best_swap(view, plain_worth) == 10 * TOP_SCORE:
            return TAKE
        score = hand_score(view.hand, view.rules)
        if KNOCK in view.legal_moves and score >= self.knock_at(players_in(view), lap(view)):
            return KNOCK
        gain = best_swap(view, worth) - worth(view.hand, view.rules)
        return TAKE if gain > self.take_margin else DRAW


def best_discard(view: View, worth: Worth = plain_worth) -> Move:
    """The legal discard that leaves the best hand. Among equals, the lowest card."""
    discards = {move.card: move for move in view.legal_moves if move.card}
    if not discards:
        raise ValueError("There is nothing to discard: draw or take a card first.")
    return discards[
        max(discards, key=lambda card: (worth(without(view.hand, card), view.rules), -card.number))
    ]


def best_swap(view: View, worth: Worth) -> int:
    """The most that the hand could be worth with the upcard in it."""
    assert view.upcard
    return max(worth([*without(view.hand, card), view.upcard], view.rules) for card in view.hand)
