"""What a hand is worth."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from thirtyone.engine.cards import Card, Cards, parse_hand
from thirtyone.engine.rules import USUAL_RULES, Rules, checked_rules

TOP_SCORE = 31


def score(cards: Cards, rules: Rules = USUAL_RULES) -> float:
    """The score of three cards, given as text or as cards: `score("AS KS 4H")` is 21."""
    return hand_score(parse_hand(cards), checked_rules(rules))


def hand_score(hand: Sequence[Card], rules: Rules) -> float:
    return _appraise(rules.three_of_a_kind, rules.three_aces, *sorted(hand)).score


def counting_cards(hand: Sequence[Card], rules: Rules) -> tuple[Card, ...]:
    return appraise(hand, rules).counting


def points(cards: Iterable[Card]) -> int:
    return sum(card.points for card in cards)


class Appraisal(NamedTuple):
    score: float
    counting: tuple[Card, ...]
    """The cards that make the score, highest first."""
    cards: tuple[Card, ...]
    """The hand as it is shown: counting cards first, and no trace of which came when."""


def appraise(hand: Sequence[Card], rules: Rules) -> Appraisal:
    return _appraise(rules.three_of_a_kind, rules.three_aces, *sorted(hand))


@cache  # There are only 24,804 hands, even with twins.
def _appraise(three_of_a_kind: float | None, three_aces: bool, *hand: Card) -> Appraisal:
    cards = tuple(sorted(hand, key=lambda card: -card.number))
    suited = max((tuple(c for c in cards if c.suit == top.suit) for top in cards), key=points)
    total = min(points(suited), TOP_SCORE)
    if three_aces and cards[2].rank == "A":
        return Appraisal(TOP_SCORE, cards, cards)
    if three_of_a_kind and three_of_a_kind > total and cards[0].rank == cards[2].rank:
        return Appraisal(three_of_a_kind, cards, cards)
    return Appraisal(total, suited, suited + tuple(card for card in cards if card not in suited))
