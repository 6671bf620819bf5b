"""The built-in bots that play by rules of thumb."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import TypeVar

from thirtyone.bots import tuned
from thirtyone.bots.counter import Apprentice, CardCounter
from thirtyone.bots.habit import TOP_WORTH, Habit, plain_worth
from thirtyone.engine import Card, Rules
from thirtyone.engine.scoring import counting_cards, points

T = TypeVar("T")


@cache
def greedy(knock_at: int = 25) -> Habit:
    return Habit(knock_at=lambda players, lap: knock_at, alert=False)


def dazzled_worth(hand: Sequence[Card], rules: Rules) -> int:
    """A beginner can't part with a big card, even one in the wrong suit."""
    worth = plain_worth(hand, rules)
    return worth + 7 * (points(hand) - points(counting_cards(hand, rules)))


def hoarding_worth(hand: Sequence[Card], rules: Rules) -> int:
    """An ace is worth more than any score short of 31."""
    worth = plain_worth(hand, rules)
    aces = sum(card.points == 11 for card in hand)
    return worth if worth == TOP_WORTH else TOP_WORTH // 4 * aces + worth // 4


def promise(hand: Sequence[Card], rules: Rules) -> int:
    """The score, and something for the room that the hand has to grow."""
    worth = plain_worth(hand, rules)
    counting = counting_cards(hand, rules)
    spare = points(hand) - points(counting)
    if worth >= TOP_WORTH - 10:
        return worth
    if len(counting) == 3:
        return worth + 3 * max(9 - counting[-1].points, 0)
    if len(counting) == 2:
        return worth + 30 + spare // 2
    return worth + 20 + 2 * spare


def by_players(rows: Sequence[T], players: int) -> T:
    """Rows are for two players, three, four or five, and six or more."""
    row = sum(players >= size for size in (3, 4, 6))
    return rows[min(row, len(rows) - 1)]


def rising(rows: Sequence[tuple[int, int, int]]) -> Callable[[int, int], int]:
    """Knock early with a fair hand, and ask more for each lap that the others have had.

    A row is the score for the first lap, its rise with each lap in tenths, and its ceiling.
    """

    def knock_at(players: int, lap: int) -> int:
        first, rise, most = by_players(rows, players)
        return min(first + rise * (lap - 1) // 10, most)

    return knock_at


EASY = Habit(lambda players, lap: 20, dazzled_worth)
MEDIUM = Habit(rising([(22, 20, 29), (21, 20, 28)]), promise, take_margin=20)
COUNTER = CardCounter(
    rising(tuned.COUNTER_KNOCKS),
    promise,
    *tuned.COUNTER_MARGINS,
    wariness=lambda players: by_players(tuned.WARINESS, players),
    stinginess=lambda players: by_players(tuned.STINGINESS, players),
)
"""The best rules of thumb found. The expert trains against it."""
HARD = Apprentice(**vars(COUNTER))
