"""Wins, and how sure we can be of them."""

import math
from dataclasses import dataclass
from typing import NamedTuple

Z_95 = 1.96  # 95% of a normal distribution lies within this many standard deviations.
LOSSES_KEPT = 20


class Loss(NamedTuple):
    game: int
    seat: int
    record: str


@dataclass(frozen=True)
class Tally:
    wins: tuple[int, ...]
    rounds: int = 0
    turns: int = 0
    losses: tuple[Loss, ...] = ()

    @property
    def games(self) -> int:
        return sum(self.wins)

    def __add__(self, other: "Tally") -> "Tally":
        wins = tuple(map(sum, zip(self.wins, other.wins, strict=True)))
        losses = tuple(sorted(self.losses + other.losses)[:LOSSES_KEPT])
        return Tally(wins, self.rounds + other.rounds, self.turns + other.turns, losses)

    def share(self, seat: int) -> float:
        return self.wins[seat] / self.games if self.games else 0.0

    def interval(self, seat: int) -> tuple[float, float]:
        """Wilson's 95% interval, which stays sensible for few games and for shares near 0 or 1."""
        if not self.games:
            return 0.0, 1.0
        wins, games = self.wins[seat], self.games
        reach = Z_95 * math.sqrt(wins * (games - wins) / games + Z_95**2 / 4)
        low, high = ((wins + Z_95**2 / 2 + way * reach) / (games + Z_95**2) for way in (-1, 1))
        return max(low, 0.0), min(high, 1.0)

    def differ(self, one: int, other: int) -> bool:
        """A sign test on the games that either won: between equals, each is a coin toss."""
        a, b = self.wins[one], self.wins[other]
        return abs(a - b) - 1 > Z_95 * math.sqrt(a + b)
