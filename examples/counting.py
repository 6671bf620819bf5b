"""A bot that counts cards: it knows what a draw is worth, and what the next player collects."""

from collections.abc import Sequence
from itertools import combinations
from statistics import mean

from thirtyone import Card, Move, View, score
from thirtyone.bots import known_cards, lap, unseen_cards


def best_score(cards: Sequence[Card], view: View) -> float:
    return max(score(three, view.rules) for three in combinations(cards, 3))


def next_player(view: View) -> int:
    seats = len(view.pennies)
    around = ((view.seat + step) % seats for step in range(1, seats))
    return next(seat for seat in around if view.pennies[seat] is not None)


def play(view: View) -> str:
    wanted = known_cards(view)[next_player(view)]

    def merit(discard: Move) -> float:
        kept = list(view.hand)
        kept.remove(discard.card)
        gift = discard.card.points * sum(card.suit == discard.card.suit for card in wanted)
        left = score(kept, view.rules)
        return left if left == 31 else left - gift / 4 - discard.card.points / 100

    if len(view.hand) == 4:
        return max(view.legal_moves, key=merit)
    taking = best_score([*view.hand, view.upcard], view)
    if taking == 31 or "draw" not in view.legal_moves:
        return "take"
    # Each card that they have taken is a reason to want a better hand before knocking.
    if "knock" in view.legal_moves and score(view.hand, view.rules) >= min(
        22 + lap(view) + 2 * len(wanted), 30
    ):
        return "knock"
    drawing = mean(best_score([*view.hand, card], view) for card in unseen_cards(view))
    return "take" if taking > drawing + 1 else "draw"
