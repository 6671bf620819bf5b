"""Do the moves that the coach says cost a penny p% of the time do so about p% of the time?

A player follows the coach at tables of two and four. With --fit, other games are played, and
the corrections in coach/fitted.py are fitted to them by logistic regression.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from pathlib import Path

import numpy as np

from thirtyone import Game
from thirtyone.bots import create
from thirtyone.coach import fitted, risk
from thirtyone.coach.weighing import weigh

LEVELS = ("medium", "hard", "expert")
FITTING_ROUNDS, CHECKING_ROUNDS = 2500, 5000
"""For each level and table size."""
SAMPLES = 600
WELL_FILLED = 2500


def follow_coach(
    level: str, players: int, first_seed: int, most_rounds: int
) -> list[tuple[float, ...]]:
    """For each move: its game, whether it paid, the chance as shown and raw, and the features."""
    rows, rounds, levels = [], 0, [None, *[level] * (players - 1)]
    for seed in count(first_seed):
        game, other = Game(map(str, range(players)), seed=seed), create(level, seed)
        while game.winner is None and game.pennies[0] is not None:
            game.deal()
            said = []
            while game.turn is not None:
                view = game.view(game.turn)
                if game.turn == 0:
                    best = weigh([view], SAMPLES, seed)[0]
                    shown = risk.corrected(best.risk, view, best.move, levels)
                    terms = risk.features(best.risk, view, best.move)
                    said.append((shown, risk.log_odds(best.risk), *terms))
                game.play(best.move if game.turn == 0 else other(view))
            rows += [(100 * seed + players, game.result.losses[0] > 0, *row) for row in said]
            rounds += 1
        if rounds >= most_rounds:
            break
    return rows


def play(first_seed: int, rounds: int) -> dict[str, np.ndarray]:
    with ProcessPoolExecutor() as pool:
        jobs = {
            level: [pool.submit(follow_coach, level, size, first_seed, rounds) for size in (2, 4)]
            for level in LEVELS[::-1]
        }
        return {
            level: np.array([row for job in jobs[level] for row in job.result()])
            for level in LEVELS
        }


def fit(rows: np.ndarray) -> tuple[float, ...]:
    paid, raw, terms = rows[:, 1], rows[:, 3], rows[:, 4:]
    weights = np.zeros(terms.shape[1])
    for _ in range(100):  # Newton's method, in half steps so that it can't overshoot.
        chance = 1 / (1 + np.exp(-raw - terms @ weights))
        slope = terms.T @ (terms * (chance * (1 - chance))[:, None])
        weights += np.linalg.solve(slope, terms.T @ (paid - chance)) / 2
    return tuple(weights.round(2).tolist())


def outcome(rows: np.ndarray) -> tuple[float, float, float]:
    """In points: what was said, what was seen, and its 95% reach. A game's moves count as one."""
    games, paid, said = rows[:, :3].T
    misses = np.bincount(games.astype(int), paid - said - (paid - said).mean())
    return 100 * said.mean(), 100 * paid.mean(), 196 * np.linalg.norm(misses) / len(rows)


def report(played: dict[str, np.ndarray]) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(5, 5), layout="constrained")
    plot = figure.subplots()
    plot.fill_between([0, 100], [-5, 95], [5, 105], color="#f3e4c4", label="within 5 points")
    for level, rows in played.items():
        bins = [rows[np.minimum(rows[:, 2] * 10 // 1, 9) == tenth] for tenth in range(10)]
        points = [outcome(some) for some in bins if len(some) >= WELL_FILLED]
        plot.errorbar(*zip(*points, strict=True), fmt="o-", markersize=4, label=f"against {level}")
        pairs = ", ".join(f"{said:.0f}→{seen:.0f} ±{reach:.0f}" for said, seen, reach in points)
        worst = max(abs(said - seen) for said, seen, _ in points)
        print(f"{level}: {len(rows):,} moves; said→seen {pairs}; off by {worst:.1f} points at most")
    plot.set(xlim=(0, 100), ylim=(0, 100), xlabel="Said to cost a penny (%)", ylabel="Did (%)")
    plot.legend()
    figure.savefig(Path(__file__).parent.parent / "docs/images/calibration.png", dpi=90)


if __name__ == "__main__":
    if "--fit" in sys.argv:
        lines = "".join(
            f'    "{level}": {fit(rows)},\n'
            for level, rows in play(1_000_000, FITTING_ROUNDS).items()
        )
        title = (
            '"""Fitted by benchmarks/calibration.py, which writes this file. `risk` uses them."""'
        )
        Path(fitted.__file__).write_text(f"{title}\n\nCORRECTIONS = {{\n{lines}}}\n")
    else:
        report(play(0, CHECKING_ROUNDS))
