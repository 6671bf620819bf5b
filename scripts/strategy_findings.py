"""Finds the strategy guide's numbers, by trying each in the simulator until none can be bettered."""

from dataclasses import replace

from thirtyone import Rules
from thirtyone.bots import create
from thirtyone.coach.strategy import LAPS, SIZES, Strategy
from thirtyone.sim.games import CompiledGames

TRIAL_GAMES, FINAL_GAMES = 60_000, 100_000
CLEAR_GAIN = 0.006
"""Less is noise, or a quirk of one opponent."""
FIRST_TRY = Strategy(((22, 23, 26, 28), (22, 22, 25, 27), (22, 22, 24, 27), (22, 22, 23, 26)), 3)
"""Near where the coach knocks, but never under 22: two big cards alone are 20 or 21, and with those
the coach mostly plays for 31."""


def neighbours(guide: Strategy, row: int) -> list[Strategy]:
    """One point away, in one number. A later lap never asks for less."""
    found = []
    for step in (-1, 1):
        for lap in range(len(LAPS)):
            scores = [least + step * (at == lap) for at, least in enumerate(guide.knocks[row])]
            if scores == sorted(scores) and scores[-1] <= 30:
                knocks = (*guide.knocks[:row], tuple(scores), *guide.knocks[row + 1 :])
                found.append(replace(guide, knocks=knocks))
        if row == 0:
            found.append(replace(guide, gain=guide.gain + step))
    return found


def share(guide: Strategy, other: str, players: int, games: int, seed: int) -> float:
    seats = [guide.follower(), *[create(other)] * (players - 1)]
    return int(CompiledGames(seats, Rules(), seed).play(range(games))["wins"][0]) / games


def best_guide() -> Strategy:
    """Small tables first, since every game ends as one."""
    guide = FIRST_TRY
    for row, players in enumerate(SIZES):
        shares: dict[Strategy, float] = {}
        while True:
            tried = [guide, *neighbours(guide, row)]
            shares |= {
                g: share(g, "medium", players, TRIAL_GAMES, 1) for g in tried if g not in shares
            }
            if shares[best := max(tried, key=shares.__getitem__)] < shares[guide] + CLEAR_GAIN:
                break
            guide = best
    return guide
