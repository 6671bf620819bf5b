"""A way of playing that counts cards."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from thirtyone.bots.expert import policy, read
from thirtyone.bots.habit import TOP_WORTH, Habit, Worth, best_swap, plain_worth
from thirtyone.bots.knowledge import known_cards, lap, players_in, unseen_cards, without
from thirtyone.engine import DRAW, KNOCK, TAKE, Card, Move, View
from thirtyone.engine.moves import DISCARD
from thirtyone.engine.settlement import seats_after


@dataclass(frozen=True, kw_only=True)
class CardCounter(Habit):
    """Its margins are what the upcard must give over the average unseen card."""

    wariness: Callable[[int], int]
    """By table size: the worth that it adds to its knock for each card of the least-known hand."""
    stinginess: Callable[[int], int]
    """By table size: the worth that it gives up to keep a ten of the next player's suit from them."""

    def __call__(self, view: View) -> Move:
        is_last = view.knocker is not None
        worth = plain_worth if is_last else self.worth
        if len(view.hand) == 4:
            return self._discard(view, worth)
        assert view.upcard
        taking = best_swap(view, worth, view.upcard)
        if taking == TOP_WORTH or DRAW not in view.legal_moves:
            return TAKE
        score = plain_worth(view.hand, view.rules)
        if KNOCK in view.legal_moves and score >= self._knock_worth(view):
            return KNOCK
        taking -= self.last_margin if is_last else self.take_margin
        held = worth(view.hand, view.rules)
        better_by = sum(
            copies * (taking - max(held, best_swap(view, worth, card)))
            for card, copies in Counter(unseen_cards(view)).items()
        )
        return TAKE if better_by > 0 else DRAW

    def _knock_worth(self, view: View) -> int:
        """Only the worst hand has to be beaten, and that is likeliest to have taken least."""
        known, players = known_cards(view), players_in(view)
        fewest = min(len(known[seat]) for seat in _opponents(view))
        least = 10 * self.knock_at(players, lap(view)) + self.wariness(players) * fewest
        return min(least, TOP_WORTH - 10)

    def _discard(self, view: View, worth: Worth) -> Move:
        following = _opponents(view)[0]
        wanted = [] if following == view.knocker else known_cards(view)[following]
        stinginess = self.stinginess(players_in(view))

        def merit(card: Card) -> tuple[int, int]:
            kept = worth(without(view.hand, card), view.rules)
            if kept != TOP_WORTH:
                suited = sum(other.suit == card.suit for other in wanted)
                kept -= suited * (stinginess * card.points // 10)
            return kept, -card.number

        return DISCARD[max((move.card for move in view.legal_moves if move.card), key=merit)]


@dataclass(frozen=True, kw_only=True)
class Apprentice(CardCounter):
    """It opens a turn by counting, and has learned from the expert what to discard."""

    def _discard(self, view: View, worth: Worth) -> Move:
        shares = policy(read(view))
        return max(shares, key=shares.__getitem__)


def _opponents(view: View) -> list[int]:
    assert view.seat is not None
    return seats_after(view.seat, view.pennies)[:-1]
