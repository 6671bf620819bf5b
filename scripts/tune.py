"""Finds the numbers in bots/tuned.py, by changing one at a time while that wins more games.

It plays only `greedy`, `medium` and the erratic knocker. It takes a few minutes.
"""

from pathlib import Path

import numpy as np

from thirtyone import Rules
from thirtyone.bots import tuned
from thirtyone.bots.counter import CardCounter
from thirtyone.bots.habit import Habit
from thirtyone.bots.styles import MEDIUM, greedy, promise, rising
from thirtyone.sim.games import CompiledGames
from thirtyone.sim.lookups import Whimsical

FIELD = (greedy(), MEDIUM, Whimsical(greedy(23), whim=8))
SIZES = (2, 3, 4, 8)
Numbers = dict[str, int]
STEPS = {"first": 1, "rise": 3, "most": 1, "wary": 5, "take": 6, "last": 6, "stingy": 10}


def counter(n: Numbers) -> Habit:
    knock_at = rising([(n["first"], n["rise"], n["most"])])
    return CardCounter(
        knock_at,
        promise,
        n["take"],
        n["last"],
        wariness=lambda _: n["wary"],
        stinginess=lambda _: n["stingy"],
    )


def share(bot: Habit, players: int, games: int) -> float:
    lineups = ([bot, *[other] * (players - 1)] for other in FIELD)
    wins = [
        CompiledGames(seats, Rules(), seed=1).play(range(games))["wins"][0] for seats in lineups
    ]
    return float(np.mean(wins)) / games


def climb(numbers: Numbers, free: list[str], players: int) -> Numbers:
    games = 50_000 // players
    best = share(counter(numbers), players, games)
    for name in free * 2:
        for step in (STEPS[name], -STEPS[name]):
            start = best
            while True:
                trial = numbers | {name: numbers[name] + step}
                if trial[name] < 0 and name not in ("take", "last"):
                    break
                result = share(counter(trial), players, games)
                if result <= best + 0.0003:
                    break
                numbers, best = trial, result
            if best > start:
                break
    print(players, numbers, f"{best:.3f}", flush=True)
    return numbers


def tune(numbers: Numbers, by_size: list[str]) -> list[Numbers]:
    """All the numbers are tuned for two players, and those in `by_size` again for larger tables."""
    rows = [climb(numbers, list(numbers), SIZES[0])]
    for players in SIZES[1:]:
        # Knocking early and hardly ever are two separate peaks, so both are climbed.
        starts = (rows[0], rows[0] | {"first": 29, "most": 30})
        peaks = [climb(start, by_size, players) for start in starts]
        rows.append(max(peaks, key=lambda peak: share(counter(peak), players, 200_000 // players)))
    return rows


def knocks(rows: list[Numbers]) -> list[tuple[int, int, int]]:
    return [(row["first"], row["rise"], row["most"]) for row in rows]


if __name__ == "__main__":
    start = {"first": 22, "rise": 15, "most": 29, "take": 6, "last": 0, "wary": 15, "stingy": 20}
    counters = tune(start, ["stingy", "first", "rise", "most", "wary"])
    Path(tuned.__file__).write_text(f'''\
"""Numbers found by scripts/tune.py, which writes this file. `styles` says what they mean."""

COUNTER_KNOCKS = {knocks(counters)}
COUNTER_MARGINS = {counters[0]["take"], counters[0]["last"]}
WARINESS = {[row["wary"] for row in counters]}
STINGINESS = {[row["stingy"] for row in counters]}
''')
