"""What a player can work out from a view."""

from collections.abc import Sequence

from thirtyone.engine import Card, View


def players_in(view: View) -> int:
    return sum(held is not None for held in view.pennies)


def lap(view: View) -> int:
    """The lap that the round is on, from 1."""
    turns = sum(event.action in ("discard", "knock") for event in view.history)
    return turns // players_in(view) + 1


def without(hand: Sequence[Card], card: Card) -> list[Card]:
    kept = list(hand)
    kept.remove(card)
    return kept
