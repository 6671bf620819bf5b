"""Where cards come from."""

import secrets
from collections import deque
from collections.abc import Iterable
from random import Random

from thirtyone.engine.cards import Card


class CardSource:
    """Says which card of the stock comes next: a stacked one if there is any, else any one.

    The stock has no order until a card is asked for. So a record need not hold the undrawn
    stock, and a replay, a lesson and a live game differ only in what they stack.
    """

    def __init__(self, seed: int | None) -> None:
        self._stacked: deque[Card] = deque()
        self.reseed(seed)

    def reseed(self, seed: int | None) -> None:
        self._seeded = None if seed is None else Random(seed)

    def stack(self, cards: Iterable[Card]) -> None:
        self._stacked = deque(cards)

    def choose(self, count: int) -> int:
        """A number below `count`. With no seed, the operating system picks it."""
        return self._seeded.randrange(count) if self._seeded else secrets.randbelow(count)

    def next_card(self, stock: list[Card]) -> Card:
        at = stock.index(self._stacked.popleft()) if self._stacked else self.choose(len(stock))
        return stock.pop(at)
