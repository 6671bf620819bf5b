"""Finds the strategy guide's numbers, by trying each in the simulator until none can be bettered."""

from dataclasses import dataclass, replace

from thirtyone import Rules
from thirtyone.bots import create
from thirtyone.bots.habit import Habit
from thirtyone.sim.games import CompiledGames

SIZES = (2, 3, 4, 6)
LAPS = (1, 2, 3, 5)
"""Each stands for those up to the next."""
TRIAL_GAMES, FINAL_GAMES = 60_000, 100_000
CLEAR_GAIN = 0.006
"""Less is noise, or a quirk of one opponent."""


@dataclass(frozen=True)
class Guide:
    knocks: tuple[tuple[int, ...], ...] = (
        (22, 23, 26, 28),
        (22, 22, 25, 27),
        (22, 22, 24, 27),
        (22, 22, 23, 26),
    )
    """The least score, by size and lap. It starts near where the coach knocks, but never under 22:
    two big cards alone are 20 or 21, and with those the coach mostly plays for 31."""
    gain: int = 3

    def follower(self) -> Habit:
        """A player who does what the page says, and nothing else."""

        def knock_at(players: int, lap: int) -> int:
            row = sum(players >= size for size in SIZES[1:])
            return self.knocks[row][sum(lap >= first for first in LAPS[1:])]

        return Habit(knock_at, take_margin=10 * self.gain - 1, last_margin=10 * self.gain - 1)

    def neighbours(self, row: int) -> list["Guide"]:
        """One point away, in one number. A later lap never asks for less."""
        found = []
        for step in (-1, 1):
            for lap in range(len(LAPS)):
                scores = [least + step * (at == lap) for at, least in enumerate(self.knocks[row])]
                if scores == sorted(scores) and scores[-1] <= 30:
                    knocks = (*self.knocks[:row], tuple(scores), *self.knocks[row + 1 :])
                    found.append(replace(self, knocks=knocks))
            if row == 0:
                found.append(replace(self, gain=self.gain + step))
        return found


def share(guide: Guide, other: str, players: int, games: int, seed: int) -> float:
    seats = [guide.follower(), *[create(other)] * (players - 1)]
    return int(CompiledGames(seats, Rules(), seed).play(range(games))["wins"][0]) / games


def best_guide() -> Guide:
    """Small tables first, since every game ends as one."""
    guide = Guide()
    for row, players in enumerate(SIZES):
        shares: dict[Guide, float] = {}
        while True:
            tried = [guide, *guide.neighbours(row)]
            shares |= {
                g: share(g, "medium", players, TRIAL_GAMES, 1) for g in tried if g not in shares
            }
            if shares[best := max(tried, key=shares.__getitem__)] < shares[guide] + CLEAR_GAIN:
                break
            guide = best
    return guide
