"""The bots that play by habit: `greedy`, `easy` and `medium`."""

from collections.abc import Sequence

from thirtyone.bots.habit import Habit, plain_worth
from thirtyone.engine import Card, Rules
from thirtyone.engine.scoring import TOP_SCORE, counting_cards, points


def greedy(knock_at: int = 25) -> Habit:
    return Habit(knock_at=lambda players, lap: knock_at, alert=False)


def dazzled_worth(hand: Sequence[Card], rules: Rules) -> int:
    """A beginner can't part with a big card, even one in the wrong suit."""
    worth = plain_worth(hand, rules)
    return worth + 6 * (points(hand) - points(counting_cards(hand, rules)))


def promise(hand: Sequence[Card], rules: Rules) -> int:
    """The score, and something for the room that the hand has to grow."""
    worth = plain_worth(hand, rules)
    counting = counting_cards(hand, rules)
    spare = points(hand) - points(counting)
    if worth >= 10 * (TOP_SCORE - 1):
        return worth
    if len(counting) == 3:
        return worth + 3 * max(9 - counting[-1].points, 0)
    if len(counting) == 2:
        return worth + 30 + spare // 2
    return worth + 20 + 2 * spare


def club_knock(players: int, lap: int) -> int:
    """Knock early with a fair hand, and ask more of each lap that the others have had."""
    first_lap = 22 if players == 2 else 21
    return min(first_lap + 2 * (lap - 1), 29 if players == 2 else 28)


EASY = Habit(knock_at=lambda players, lap: 20, worth=dazzled_worth)
MEDIUM = Habit(knock_at=club_knock, worth=promise, take_margin=30)
