"""Each seat's latest turn, as the whole table saw it."""

from collections.abc import Sequence
from dataclasses import dataclass

from thirtyone.engine.cards import Card
from thirtyone.engine.view import Event


@dataclass(slots=True)
class Turn:
    action: str
    """`"draw"`, `"take"` or `"knock"`."""
    took: Card | None
    threw: Card | None = None


def latest_turns(history: Sequence[Event]) -> dict[int, Turn]:
    turns: dict[int, Turn] = {}
    for event in history:
        if event.seat is None:
            continue
        if event.action == "discard":
            turns[event.seat].threw = event.card
        else:
            turns[event.seat] = Turn(event.action, event.card)
    return turns
