"""The search's figures for each legal move."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from thirtyone.bots.compiled.thinking import run_search
from thirtyone.engine import Move, View
from thirtyone.engine.moves import ALL_MOVES


@dataclass(frozen=True)
class Option:
    move: Move
    win: float
    """The chance of winning the game."""
    risk: float
    """The chance of paying for this round."""
    lowest: float
    """The chance of ending the round with the lowest hand."""
    cost: float
    """The winning chance that it gives up, against the best move."""
    noise: float
    """The standard error of that cost."""


def weigh(views: Sequence[View], samples: int, seed: int = 0) -> list[Option]:
    """Best first. Several views are ways that one position may have come about."""
    totals = {name: np.zeros(()) for name in ("wins", "products", "pays", "lowest")}
    for number, view in enumerate(views):
        _, search = run_search(view, seed * len(views) + number, samples // len(views), races=False)
        totals = {name: total + search[name] for name, total in totals.items()}
    count = samples // len(views) * len(views)
    wins, products, pays, lowest = ((total / count).tolist() for total in totals.values())
    moves = [ALL_MOVES[number] for number in search["moves"][: search["move_count"]]]
    best = max(range(len(moves)), key=wins.__getitem__)
    options = []
    for at, move in enumerate(moves):
        cost = wins[best] - wins[at]
        variance = products[best][best] + products[at][at] - 2 * products[best][at] - cost**2
        noise = math.sqrt(max(variance, 0) / count)
        options.append(Option(move, wins[at], pays[at], lowest[at], cost, noise))
    return sorted(options, key=lambda option: option.cost)
