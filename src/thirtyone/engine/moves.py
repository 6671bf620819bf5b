"""The moves: draw, take, knock, and a discard for each card."""

from typing import Literal

from thirtyone.engine.cards import DECK, Card
from thirtyone.engine.text import BadInput, Word, quoted


class IllegalMove(BadInput):
    """A move that the rules don't allow now. The message says why."""


class Move(Word):
    """A move, such as `Move("draw")` or `Move("discard 7h")`. It equals its text."""

    __slots__ = ("action", "card")
    action: Literal["draw", "take", "knock", "discard"]
    card: Card | None

    def __new__(cls, text: str) -> "Move":
        match text.lower().split() if isinstance(text, str) else None:
            case [action] if action in _OPENINGS:
                return _OPENINGS[action]
            case ["discard", card]:
                return DISCARD[Card(card)]
            case ["discard", *_]:
                raise IllegalMove("Name one card to discard, like 'discard 7H'.")
        raise IllegalMove(
            f"{quoted(text)} is not a move. The moves are draw, take, knock and discard CARD."
        )


_OPENINGS = {name: Move._define(name, action=name, card=None) for name in ("draw", "take", "knock")}
DRAW, TAKE, KNOCK = _OPENINGS.values()
DISCARD = {card: Move._define(f"discard {card}", action="discard", card=card) for card in DECK}
ALL_MOVES = (*DISCARD.values(), DRAW, TAKE, KNOCK)
"""In the order that the simulator and the PettingZoo environment number them."""
