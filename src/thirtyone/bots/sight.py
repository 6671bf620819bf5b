"""A view as plain numbers, which is what the network's features are made from.

The simulator keeps a record with the same fields. A card is its number in `DECK`, a *place*
counts from the player who begins the round, scores are in tenths of a point, and *lives* are the
losses that would put a player out.
"""

from dataclasses import dataclass, field
from functools import cache
from types import SimpleNamespace
from typing import Any

from thirtyone.bots.knowledge import discard_pile, known_cards
from thirtyone.engine import Rules, View
from thirtyone.engine.moves import ALL_MOVES
from thirtyone.engine.rules import CHOICES
from thirtyone.engine.scoring import TOP_SCORE, hand_score
from thirtyone.engine.settlement import seats_after

CARDS = 52
DRAW, TAKE, KNOCK = map(ALL_MOVES.index, ("draw", "take", "knock"))
"""A move below these is the discard of that card."""
NOBODY = -1
TOP = 10 * TOP_SCORE

PAST = 8
ROUNDS, KNOCKS, KNOCK_TOTAL, KNOCK_SHORTFALL, KNOCK_MOST, SHOWN_TOTAL, WAITED, TOPS = range(PAST)
"""What is counted of each player's earlier rounds."""
STEPS = 12
"""A card is worth more than 0 points, and no more than 11."""
_GOOD_HAND = 260


@dataclass(slots=True)
class Sight:
    rules: Any
    players: int
    turns: int
    knocker: int
    stock_size: int
    picked_up: int
    """`DRAW` or `TAKE` with four cards in hand, and else 0."""
    hand: list[int]
    """Three cards, and then the one picked up or, before that, the upcard."""
    scores: list[int]
    """Without each of those four."""
    may_draw: bool
    may_knock: bool
    first_upcard: int
    opened: list[int]
    threw: list[int]
    """Turn by turn. For a knock, the upcard."""
    lives: list[int]
    past: list[int]
    """`PAST` counts for each place."""
    known: list[int]
    """Three slots for each place."""
    known_count: list[int]
    unseen: list[int]
    suit_place: list[int] = field(default_factory=lambda: [0] * 4)
    slots: list[int] = field(default_factory=lambda: [0] * 4)
    """The features put the suits and the hand in an order of their own, and leave it here."""
    excess: list[int] = field(default_factory=lambda: [0] * 4 * STEPS)
    """And here, their sums of the unseen cards."""


def sight_of(view: View) -> Sight:
    """Of the seat to move."""
    order = seats_after(view.dealer, view.pennies)
    opened, upcards = _turns(view)
    four = [*view.hand, *filter(None, [view.upcard])][:4]
    rules = rule_numbers(view.rules, len(view.pennies))
    held, unseen = known_cards(view), [rules.decks] * CARDS
    for cards in (*held, discard_pile(view)):
        for card in cards:
            unseen[card.number] -= 1
    known = [[] if seat == view.seat else [card.number for card in held[seat]] for seat in order]
    past = [0] * (PAST * len(order))
    for result in view.results:
        for place, seat in enumerate(order):
            score = int(10 * (result.scores[seat] or 0))
            note_showing(past, PAST * place, score, seat == result.knocker)
    return Sight(
        rules=rules,
        players=len(order),
        picked_up=opened.pop() if len(view.hand) == 4 else 0,
        turns=len(opened),
        knocker=NOBODY if view.knocker is None else order.index(view.knocker),
        stock_size=view.stock_size,
        hand=[card.number for card in four],
        scores=[int(10 * hand_score(four[:at] + four[at + 1 :], view.rules)) for at in range(4)],
        may_draw="draw" in view.legal_moves,
        may_knock="knock" in view.legal_moves,
        first_upcard=upcards[0],
        opened=opened,
        threw=upcards[1:],
        lives=[view.rules.lives(view.pennies[seat]) for seat in order],
        past=past,
        known=[card for cards in known for card in [*cards, 0, 0, 0][:3]],
        known_count=[len(cards) for cards in known],
        unseen=unseen,
    )


def _turns(view: View) -> tuple[list[int], list[int]]:
    """How each turn opened, and the upcard before the first and after each."""
    opened: list[int] = []
    upcards: list[int] = []
    for action, _, card in view.history:
        if action in ("draw", "take", "knock"):
            opened.append(DRAW if action == "draw" else TAKE if action == "take" else KNOCK)
        if action == "knock":
            upcards.append(upcards[-1])
        elif card and action != "take":
            upcards.append(card.number)
    return opened, upcards


@cache
def rule_numbers(rules: Rules, seats: int) -> SimpleNamespace:
    """Each house rule as a small number: itself or, if it is a word, its place among the choices."""
    values = {name: getattr(rules, name) for name in CHOICES} | {"decks": rules.decks_for(seats)}
    return SimpleNamespace(
        **{
            name: CHOICES[name].index(value) if isinstance(value, str) else int(value or 0)
            for name, value in values.items()
        }
    )


def note_showing(past: Any, at: int, score: int, has_knocked: bool) -> None:
    past[at + ROUNDS] += 1
    if has_knocked:
        past[at + KNOCKS] += 1
        past[at + KNOCK_TOTAL] += score
        past[at + KNOCK_SHORTFALL] = max(past[at + KNOCK_SHORTFALL], TOP - score)
        past[at + KNOCK_MOST] = max(past[at + KNOCK_MOST], score)
    else:
        past[at + SHOWN_TOTAL] += score
        past[at + WAITED] += _GOOD_HAND <= score < TOP
        past[at + TOPS] += score == TOP
