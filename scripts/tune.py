"""Finds the numbers in bots/tuned.py, by changing one at a time while that wins more games.

It plays only `greedy`, `medium` and the erratic knocker. It takes about three minutes.
"""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from thirtyone import Rules
from thirtyone.arena.compiled import CompiledGames
from thirtyone.bots import tuned
from thirtyone.bots.counter import CardCounter
from thirtyone.bots.habit import Habit
from thirtyone.bots.models import Whimsical
from thirtyone.bots.styles import MEDIUM, greedy, promise, rising

FIELD = (greedy(), MEDIUM, Whimsical(greedy(23), whim=8))
SIZES = (2, 3, 4, 8)
Numbers = dict[str, int]
STEPS = {"first": 1, "rise": 3, "most": 1, "wary": 5, "take": 6, "last": 6, "stingy": 10}


def habit(n: Numbers) -> Habit:
    return Habit(rising([(n["first"], n["rise"], n["most"])]), promise, n["take"], n["last"])


def counter(n: Numbers) -> Habit:
    return CardCounter(
        **vars(habit(n)), wariness=lambda _: n["wary"], stinginess=lambda _: n["stingy"]
    )


def share(bot: Habit, players: int, games: int) -> float:
    lineups = ([bot, *[other] * (players - 1)] for other in FIELD)
    wins = [
        CompiledGames(seats, Rules(), seed=1).play(range(games))["wins"][0] for seats in lineups
    ]
    return float(np.mean(wins)) / games


def climb(
    make: Callable[[Numbers], Habit], numbers: Numbers, free: list[str], players: int
) -> Numbers:
    games = (160_000 if make is habit else 50_000) // players
    best = share(make(numbers), players, games)
    for name in free * 2:
        for step in (STEPS[name], -STEPS[name]):
            start = best
            while True:
                trial = numbers | {name: numbers[name] + step}
                if trial[name] < 0 and name not in ("take", "last"):
                    break
                result = share(make(trial), players, games)
                if result <= best + 0.0003:
                    break
                numbers, best = trial, result
            if best > start:
                break
    print(make.__name__, players, numbers, f"{best:.3f}", flush=True)
    return numbers


def tune(make: Callable[[Numbers], Habit], numbers: Numbers, by_size: list[str]) -> list[Numbers]:
    """All the numbers are tuned for two players, and those in `by_size` again for larger tables."""
    rows = [climb(make, numbers, list(numbers), SIZES[0])]
    for players in SIZES[1:]:
        # Knocking early and hardly ever are two separate peaks, so both are climbed.
        starts = (rows[0], rows[0] | {"first": 29, "most": 30})
        peaks = [climb(make, start, by_size, players) for start in starts]
        rows.append(max(peaks, key=lambda peak: share(make(peak), players, 200_000 // players)))
    return rows


def life_power(bot: Habit, players: int) -> float:
    """The power of lives that best foretells the winner, in rounds with this many players in."""
    games = CompiledGames([bot] * players, Rules(), seed=2)
    standings, winners = [], []
    for number in range(4000):
        match = games.set_up(range(number, number + 1))
        seen = []
        while match["game"] == number:
            games.advance(match, 1)
            seen += [match["lives"][:players].copy()] * bool(match["lives"][:players].all())
        standings += seen
        winners += [match["dealer"]] * len(seen)
    lives = np.array(standings, float)

    def fit(power: float) -> float:
        strength = lives**power
        return float(np.log(strength[np.arange(len(lives)), winners] / strength.sum(axis=1)).sum())

    return round(float(max(np.arange(1, 3, 0.05), key=fit)), 2)


def knocks(rows: list[Numbers]) -> list[tuple[int, int, int]]:
    return [(row["first"], row["rise"], row["most"]) for row in rows]


if __name__ == "__main__":
    start = {"first": 22, "rise": 15, "most": 29, "take": 30, "last": 18}
    habits = tune(habit, start, ["first", "rise", "most"])
    start |= {"take": 6, "last": 0, "wary": 15, "stingy": 20}
    counters = tune(counter, start, ["stingy", "first", "rise", "most", "wary"])
    powers = [life_power(MEDIUM, players) for players in SIZES]
    Path(tuned.__file__).write_text(f'''\
"""Numbers found by scripts/tune.py, which writes this file. `styles` says what they mean."""

HABIT_KNOCKS = {knocks(habits)}
HABIT_MARGINS = {habits[0]["take"], habits[0]["last"]}
COUNTER_KNOCKS = {knocks(counters)}
COUNTER_MARGINS = {counters[0]["take"], counters[0]["last"]}
WARINESS = {[row["wary"] for row in counters]}
STINGINESS = {[row["stingy"] for row in counters]}
# A player's chance of winning the game goes as their lives to this power.
LIFE_POWERS = {powers}
''')
