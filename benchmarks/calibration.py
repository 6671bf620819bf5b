"""Are the coach's numbers true? Name the parts to run, or none for all of them.

Games between experts are played on the engine. At some of their moves the coach is asked, and
every legal move is then played out by experts in the simulator, to the end of the game.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from play_outs import ending, match_at
from strength import HOUSE_RULES, report

from thirtyone import Game, Rules
from thirtyone.arena.tally import Tally
from thirtyone.bots import create
from thirtyone.coach.weighing import weigh
from thirtyone.sim.games import CompiledGames

TABLES = {
    "2 seats": (2, {}, 9000),
    "4 seats": (4, {}, 6000),
    "8 seats": (8, {}, 3000),
    "3 seats, scoring rules": (3, HOUSE_RULES[2], 5000),
    "3 seats, all but highest": (3, HOUSE_RULES[4], 5000),
}
"""With the positions asked about at each."""
ASKED_SHARE = 0.3
WELL_FILLED = 800
FIRST_MOVES, REPEATS = 1200, 8
"""A bin's first moves are played out many times, or chance alone would put a thin bin 3 points off."""
EXPERT = create("expert", 1)


def moments(players: int, rules: Rules, bot: Any) -> Iterator[Game]:
    for seed in count(10**9):
        game = Game(map(str, range(players)), rules=rules, seed=seed)
        while game.winner is None:
            game.deal()
            while game.turn is not None:
                yield game
                game.play(bot(game))


def by_expert(game: Game) -> str:
    return EXPERT(game.view(game.turn))


def said_and_seen(players: int, rules: Rules, positions: int) -> np.ndarray:
    """A row for each legal move: its risk, how often it paid, its chance to win, how often it won, its play-outs."""
    games, dice, rows = CompiledGames([EXPERT] * players, rules, 0), Random(1), []
    filled = Counter[int]()
    for game in moments(players, rules, by_expert):
        if dice.random() < ASKED_SHARE:
            match, seat = match_at(game, games), game.turn
            for option in weigh([game.view(seat)]):
                filled[tenth := int(10 * option.win)] += 1
                times = REPEATS if filled[tenth] <= FIRST_MOVES else 1
                ends = [
                    ending(match, games, option.move, dice.getrandbits(64), True)
                    for _ in range(times)
                ]
                paid = np.mean([lives[seat] < match["lives"][seat] for lives, _ in ends])
                won = np.mean([end["wins"][seat] for _, end in ends])
                rows.append((option.risk, paid, option.win, won, times))
            positions -= 1
            if not positions:
                break
    return np.array(rows, float)


def bins() -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 4.6), layout="constrained")
    plots = dict(zip(("pay this round", "win the game"), figure.subplots(1, 2), strict=True))
    for name, (players, rules, positions) in TABLES.items():
        rows = said_and_seen(players, Rules(**rules), positions)
        for (chance, plot), column in zip(plots.items(), (0, 2), strict=True):
            tenths = [
                rows[np.minimum(rows[:, column] * 10 // 1, 9) == tenth] for tenth in range(10)
            ]
            # A hand settles much of its own round, so playing it again tells little about paying.
            means = [
                np.average(some, axis=0, weights=some[:, 4] if column else None)
                for some in tenths
                if len(some) >= WELL_FILLED
            ]
            said, seen = 100 * np.array(means).T[column : column + 2]
            plot.plot(said, seen, "o-", markersize=4, label=name)
            print(
                f"{name}, to {chance}: {len(rows):,} moves, {len(said)} bins, off by {abs(said - seen).max():.1f} at most",
                flush=True,
            )
    for chance, plot in plots.items():
        plot.fill_between([0, 100], [-5, 95], [5, 105], color="#f3e4c4", label="within 5 points")
        plot.set(xlim=(0, 100), ylim=(0, 100), xlabel=f"Said to {chance} (%)", ylabel="Did (%)")
    plot.legend()
    figure.savefig(Path(__file__).parent.parent / "docs/images/calibration.png", dpi=90)


def following() -> None:
    wins, games = 0, 4300
    for seed in range(games):
        game, other = Game(["coached", "expert"], seed=10**9 + seed), create("expert", seed)
        while game.winner is None:
            game.deal()
            while game.turn is not None:
                view = game.view(game.turn)
                game.play(other(view) if game.turn else weigh([view])[0].move)
        wins += game.winner == 0
    report("following the coach against expert, 2 players", Tally((wins, games - wins)))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (bins, following)}
    for chosen in sys.argv[1:] or parts:
        parts[chosen]()
