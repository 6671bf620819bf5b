"""How strong the bots are. Name the parts to run, or none for all of them (half an hour).

Every figure is one bot's share of whole games against a table of copies of another.
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise, product
from time import perf_counter

import numpy as np

from thirtyone import Game, Rules
from thirtyone.arena.compiled import CompiledGames
from thirtyone.arena.tally import Tally
from thirtyone.bots import create
from thirtyone.bots.catalog import LEVELS
from thirtyone.bots.compiled.lookups import Player
from thirtyone.bots.habit import Habit, plain_worth
from thirtyone.bots.models import Whimsical
from thirtyone.bots.styles import greedy, promise, rising

REACH = 0.015
"""Unless a number of games is given, play goes on until the 95% interval is this narrow."""
EXPERT = create("expert")
OPPONENTS = {
    "greedy": greedy(),
    "erratic": Whimsical(greedy(23), whim=8),
    # Nothing was tuned on these two. Both take the upcard only for four points or more.
    "by lap": Habit(rising([(23, 10, 29), (20, 15, 28)]), plain_worth, 39, 10),
    "waits for 30": Habit(rising([(30, 0, 30)]), plain_worth, 39, 10),
}


def play(
    bot: Player,
    other: Player,
    players: int,
    games: int | None = None,
    seed: int = 2024,
    **rules: object,
) -> Tally:
    compiled = CompiledGames([bot, *[other] * (players - 1)], Rules(**rules), seed)
    tally = Tally((0, 0))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        while tally.games < games if games else np.ptp(tally.interval(0)) > 2 * REACH:
            size = (games or 200) // 20
            starts = range(tally.games, tally.games + 20 * size, size)
            matches = pool.map(compiled.play, [range(start, start + size) for start in starts])
            wins = sum(int(match["wins"][0]) for match in matches)
            tally += Tally((wins, 20 * size - wins))
    return tally


def report(label: str, tally: Tally) -> None:
    low, high = tally.interval(0)
    print(
        f"{label:62} {tally.share(0):6.1%} ±{(high - low) * 50:.1f} in {tally.games:,} games",
        flush=True,
    )


def targets() -> None:
    for (name, other), players in product(OPPONENTS.items(), (2, 4)):
        report(f"expert against {name}, {players} players", play(EXPERT, other, players))


def ladder() -> None:
    for level in LEVELS[:3]:
        report(f"{level} against greedy, 2 players", play(create(level), greedy(), 2, 40_000))
    for (worse, better), players in product(pairwise(LEVELS), (2, 4, 8)):
        games = 40_000 if better != "expert" else 2000 if players < 8 else 600
        report(
            f"{better} against {worse}, {players} players",
            play(create(better), create(worse), players, games),
        )


def exploit() -> None:
    """Sift simple strategies on `hard`, then on the expert, and measure the best on new games."""
    knocks = {
        (first, rise, max(first, most))
        for first, rise, most in product(range(12, 32), (0, 10, 20, 30), (27, 30))
    }
    habits = {
        f"knocks at {knock}, {worth.__name__}, margin {margin}": Habit(
            rising([knock]), worth, margin, margin // 2
        )
        for knock, worth, margin in product(sorted(knocks), (plain_worth, promise), (0, 20, 40))
    }
    hard = create("hard")
    best = sorted(habits, key=lambda name: -play(habits[name], hard, 2, 2000, seed=1).wins[0])[:5]
    # The expert adapts, so the odd styles get a try at it whatever they did against `hard`.
    best += [
        f"knocks at {knock}, promise, margin 40"
        for knock in ((12, 0, 27), (17, 20, 27), (31, 0, 31))
    ]
    name = max(best, key=lambda name: play(habits[name], EXPERT, 2, 400, seed=2).wins[0])
    report(f"best of {len(habits)}: {name}", play(habits[name], EXPERT, 2))


def house_rules() -> None:
    for rules in (
        {"pennies": 1, "free_ride": False},
        {"knocker_pays": 1, "tied_knocker_pays": 0},
        {"three_of_a_kind": 30.5, "decks": 4},
        {"min_knock": 27, "empty_stock": "showdown"},
        {"first_lap_knock": False, "opening_take": True},
    ):
        report(f"expert against medium, {rules}", play(EXPERT, create("medium"), 2, 300, **rules))


def timing() -> None:
    """Decisions from a `View`, as a game makes them."""
    for players, decisions in ((2, 1500), (4, 1500), (10, 1500), (100, 150)):
        bots, times = [create("expert", 1), create("medium")], []
        while len(times) <= decisions:
            game = Game(map(str, range(players)), seed=len(times))
            while game.winner is None and len(times) <= decisions:
                game.deal()
                while game.turn is not None:
                    view, start = game.view(game.turn), perf_counter()
                    move = bots[game.turn % 2](view)
                    times += [1000 * (perf_counter() - start)] * (game.turn % 2 == 0)
                    game.play(move)
        print(
            f"{players:3} players: {np.mean(times[1:]):.1f} ms a decision, {np.percentile(times[1:], 99):.1f} at the 99th percentile"
        )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (timing, targets, ladder, exploit, house_rules)}
    for chosen in sys.argv[1:] or parts:
        parts[chosen]()
