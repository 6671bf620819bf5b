"""Where cards come from."""

import os
from array import array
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
        self._numbers = array("Q")

    def stack(self, cards: Iterable[Card]) -> None:
        self._stacked = deque(cards)

    def choose(self, count: int) -> int:
        """A number below `count`. With no seed, the operating system picks it."""
        if not self._numbers:
            # One system call serves many cards. At 64 bits, the remainder's bias is below 1e-16.
            self._numbers = array(
                "Q", (self._seeded.randbytes if self._seeded else os.urandom)(512)
            )
        return self._numbers.pop() % count

    def deal(self, stock: list[Card], count: int) -> list[Card]:
        """Take the next cards out of the stock."""
        cards = []
        for _ in range(count):
            at = stock.index(self._stacked.popleft()) if self._stacked else self.choose(len(stock))
            cards.append(stock.pop(at))
        return cards
