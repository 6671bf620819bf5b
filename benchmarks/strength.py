"""How strong the bots are. Name the parts to run, or none for all of them.

Every figure is one bot's share of whole games against a table of copies of another.
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise, product
from time import process_time

import numpy as np

from thirtyone import Game, Rules
from thirtyone.arena.tally import Tally
from thirtyone.bots import create
from thirtyone.bots.catalog import LEVELS
from thirtyone.bots.habit import Habit, plain_worth
from thirtyone.bots.styles import COUNTER, greedy, rising
from thirtyone.sim.games import CompiledGames
from thirtyone.sim.lookups import Player, Whimsical

GAMES, SEED = 10_000, 2024
EXPERT, MEDIUM = create("expert"), create("medium")
OPPONENTS = {
    "card counter": COUNTER,
    "greedy": greedy(),
    "erratic": Whimsical(greedy(23), whim=8),
    # Both take the upcard only for four points or more.
    "by lap": Habit(rising([(23, 10, 29), (20, 15, 28)]), plain_worth, 39, 10),
    "waits for 30": Habit(rising([(30, 0, 30)]), plain_worth, 39, 10),
}
HOUSE_RULES = (
    {"pennies": 1, "free_ride": False, "knocker_pays_on_31": 2},
    {"knocker_pays": 1, "tied_knocker_pays": 0, "knocker_covers_tie": True},
    {"three_of_a_kind": 30.5, "decks": 4, "three_aces": True},
    {"min_knock": 27, "empty_stock": "showdown"},
    {"first_lap_knock": False, "opening_take": True, "who_pays": "all_but_highest"},
)


def play(bot: Player, other: Player, players: int, games: int = GAMES, **rules: object) -> Tally:
    compiled = CompiledGames([bot, *[other] * (players - 1)], Rules(**rules), SEED)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        matches = pool.map(compiled.play, [range(at, at + 100) for at in range(0, games, 100)])
        wins = sum(int(match["wins"][0]) for match in matches)
    return Tally((wins, games - wins))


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
    for (worse, better), (players, games) in product(
        pairwise(LEVELS), {2: GAMES, 4: 5000, 8: 2000}.items()
    ):
        report(
            f"{better} against {worse}, {players} players",
            play(create(better), create(worse), players, games),
        )


def house_rules() -> None:
    for rules in HOUSE_RULES:
        report(f"expert against medium, {rules}", play(EXPERT, MEDIUM, 2, **rules))
    report("expert against medium, 8 players", play(EXPERT, MEDIUM, 8, 4000))


def dragging() -> None:
    """Two bots are left, with a penny or two each, and someone who is out looks on."""
    for level in ("medium", "expert"):
        games = CompiledGames([create(level)] * 2, Rules(pennies=2), SEED)
        matches = [games.play(range(number, number + 1)) for number in range(3000)]
        turns, rounds = (
            np.array([match[count] for match in matches]) for count in ("turns", "rounds")
        )
        print(
            f"two of {level}: {turns.sum() / rounds.sum():.1f} turns a round, "
            f"{turns.mean():.0f} to the end, {np.percentile(turns, 99):.0f} at the 99th percentile"
        )


def timing() -> None:
    """Decisions from a `View`, as a game makes them, in plain Python."""
    for players in (2, 4, 10, 100):
        times: list[float] = []
        while len(times) < 1500:
            game = Game(map(str, range(players)), seed=len(times))
            while game.winner is None and len(times) < 1500:
                game.deal()
                while game.turn is not None:
                    view, start = game.view(game.turn), process_time()
                    move = EXPERT(view)
                    times.append(1000 * (process_time() - start))
                    game.play(move)
        print(
            f"{players:3} players: {np.mean(times[1:]):.2f} ms a decision, {np.percentile(times[1:], 99):.2f} at the 99th percentile"
        )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (timing, targets, ladder, house_rules, dragging)}
    for chosen in sys.argv[1:] or parts:
        parts[chosen]()
