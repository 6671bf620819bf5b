"""What a hand is worth."""

from collections.abc import Sequence

from thirtyone.engine.cards import SUITS, Card, Cards, parse_hand
from thirtyone.engine.rules import USUAL_RULES, Rules

TOP_SCORE = 31


def score(cards: Cards, rules: Rules = USUAL_RULES) -> float:
    """The score of three cards, given as text or as cards: `score("AS KS 4H")` is 21."""
    return hand_score(parse_hand(cards), rules)


def hand_score(hand: Sequence[Card], rules: Rules) -> float:
    totals = dict.fromkeys(SUITS, 0)
    for card in hand:
        totals[card.suit] += card.points
    best = min(max(totals.values()), TOP_SCORE)
    if rules.three_of_a_kind and hand[0].rank == hand[1].rank == hand[2].rank:
        return max(best, rules.three_of_a_kind)
    return best


def counting_cards(hand: Sequence[Card], rules: Rules) -> list[Card]:
    """The cards that make a hand's score, highest first."""
    cards = sorted(hand, key=lambda card: -card.number)
    suited = max(([card for card in cards if card.suit == suit] for suit in SUITS), key=points)
    return cards if hand_score(cards, rules) > points(suited) else suited


def points(cards: Sequence[Card]) -> int:
    return sum(card.points for card in cards)


def laid_out(hand: Sequence[Card], rules: Rules) -> tuple[Card, ...]:
    """A hand as it is shown: counting cards first, and no trace of which came when."""
    counting = counting_cards(hand, rules)
    return tuple(sorted(hand, key=lambda card: (card not in counting, -card.number)))
