"""What a player can work out from a view."""

from collections import Counter
from collections.abc import Sequence

from thirtyone.engine import DECK, Card, View
from thirtyone.engine.settlement import seats_after


def players_in(view: View) -> int:
    """In the round that the view shows, even if someone went out at its end."""
    seats = view.results[-1].scores if view.turn is None and view.results else view.pennies
    return len(seats) - seats.count(None)


def lap(view: View) -> int:
    """The lap that the round is on, from 1."""
    return turns_played(view) // players_in(view) + 1


def turns_played(view: View) -> int:
    return len([event for event in view.history if event.ends_turn])


def known_cards(view: View) -> tuple[tuple[Card, ...], ...]:
    """Per seat, the cards that it is known to hold: for others, what they took and have kept."""
    held: list[tuple[Card, ...]] = [()] * len(view.pennies)
    for action, seat, card in view.history:
        if seat is None or card is None:
            continue
        if action == "take":
            held[seat] += (card,)
        elif card in held[seat]:
            held[seat] = tuple(without(held[seat], card))
    if view.seat is not None:
        held[view.seat] = view.hand
    return tuple(held)


def next_player(view: View) -> tuple[int, tuple[Card, ...]]:
    """Their seat, and the known cards that a discard could help: none, if they have knocked."""
    assert view.seat is not None
    seat = seats_after(view.seat, view.pennies)[0]
    return seat, () if seat == view.knocker else known_cards(view)[seat]


def discard_pile(view: View) -> list[Card]:
    """From the bottom up."""
    pile: list[Card] = []
    for action, _, card in view.history:
        if action == "take":
            pile.pop()
        elif action == "reshuffle":
            del pile[:-1]
        elif card:
            pile.append(card)
    return pile


def unseen_cards(view: View) -> tuple[Card, ...]:
    """The cards that may be in the stock or hidden in other hands, twins included."""
    copies = Counter(DECK * view.rules.decks_for(len(view.pennies)))
    copies.subtract(discard_pile(view))
    copies.subtract(card for hand in known_cards(view) for card in hand)
    return tuple(copies.elements())


def without(hand: Sequence[Card], card: Card) -> list[Card]:
    kept = list(hand)
    kept.remove(card)
    return kept
