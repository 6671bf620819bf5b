"""What a seat may know."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from thirtyone.engine.cards import Card
from thirtyone.engine.moves import Move
from thirtyone.engine.rules import Rules
from thirtyone.engine.settlement import Pennies

Ending = Literal["knock", "thirty-one", "lap limit", "empty stock"]


class Event(NamedTuple):
    """Something that the whole table saw."""

    action: Literal["upcard", "draw", "take", "discard", "knock", "reshuffle"]
    seat: int | None = None
    card: Card | None = None

    @property
    def ends_turn(self) -> bool:
        return self.action in ("discard", "knock")


@dataclass(frozen=True, slots=True)
class Result:
    """A finished round. Each tuple has an entry for every seat."""

    hands: tuple[tuple[Card, ...] | None, ...]
    scores: tuple[float | None, ...]
    losses: tuple[int, ...]
    pennies: Pennies
    """What each seat has left."""
    knocker: int | None
    ending: Ending


@dataclass(frozen=True, slots=True)
class View:
    """Everything that one seat may know, and nothing else. A watcher's `seat` is `None`."""

    seat: int | None
    turn: int | None
    dealer: int
    pennies: Pennies
    rules: Rules
    results: tuple[Result, ...]
    hand: tuple[Card, ...] = ()
    """In the order they came, so a card just picked up is last."""
    upcard: Card | None = None
    stock_size: int = 0
    knocker: int | None = None
    legal_moves: tuple[Move, ...] = ()
    history: tuple[Event, ...] = ()
