"""The strategy guide, as a way of playing."""

from dataclasses import dataclass

from thirtyone.bots.habit import Habit
from thirtyone.coach.strategy_figures import GAIN, KNOCKS

SIZES = (2, 3, 4, 6)
LAPS = (1, 2, 3, 5)
"""Each stands for those up to the next."""


@dataclass(frozen=True)
class Strategy:
    knocks: tuple[tuple[int, ...], ...]
    """The least score, by size and lap."""
    gain: int
    """The least that an upcard must add."""

    def follower(self) -> Habit:
        """A player who does what the page says, and nothing else."""

        def knock_at(players: int, lap: int) -> int:
            row = sum(players >= size for size in SIZES[1:])
            return self.knocks[row][sum(lap >= first for first in LAPS[1:])]

        return Habit(knock_at, take_margin=10 * self.gain - 1, last_margin=10 * self.gain - 1)


FOLLOWER = Strategy(KNOCKS, GAIN).follower()
